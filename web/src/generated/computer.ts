// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  Computer,
  LegalMove,
  PracticeLine,
} from ".";

/**
 * The opponents to choose from.
 */
export type ComputerMenu = { opponents: Array<ListedOpponent>,
/**
 * The ends of the scale on which any rating can be asked for.
 */
lowest: number, highest: number,
/**
 * The next rating of the opponent that follows the viewer's results, once they have played it.
 */
following: number | null, };

export type LikelyMove = { played: LegalMove,
/**
 * From 0 to 1.
 */
probability: number, };

export type ListedOpponent = { computer: Computer,
/**
 * An estimate, if it plays like people.
 */
rating: number | null, };

export type PeopleAnswer = { "likely": Array<LikelyMove> } | { "withheld": string };

export type PeopleRequest = { line: PracticeLine, rating: number, };
