// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  Square,
} from ".";

/**
 * What comes of trying a move. An illegal one is no failed request: it is explained, and does not count.
 */
export type MoveAnswer<T> = { "refused": Problem } | { "played": T };

/**
 * Why a request was refused.
 */
export type Problem = { kind: ProblemKind, message: string,
/**
 * For an illegal move, the squares to mark.
 */
squares: Array<Square>, };

export type ProblemKind = "invalid" | "illegalMove" | "unauthorized" | "forbidden" | "notFound" | "conflict" | "tooLarge" | "tooMany" | "unavailable";
