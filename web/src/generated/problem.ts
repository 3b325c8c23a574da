// Written by crates/server/src/protocol/typescript.rs. Do not edit.
import type { Square } from "./board";

/**
 * Why a request was refused.
 */
export type Problem = { kind: ProblemKind,
/**
 * A sentence to show as it is.
 */
message: string,
/**
 * For an illegal move, the squares to mark.
 */
squares: Array<Square>, };

export type ProblemKind = "invalid" | "illegalMove" | "unauthorized" | "forbidden" | "notFound" | "conflict" | "tooLarge" | "tooMany" | "unavailable";
