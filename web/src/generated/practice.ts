// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  LegalMove,
  PracticeBoard,
  Square,
  Variant,
} from ".";

export type BoardImport = { outcome: Imported,
/**
 * Words by which to tell a wrong encoding, unless the file leaves no doubt.
 */
sample: string | null, };

/**
 * The app asks for each in turn, so that an answer comes at once and then improves.
 */
export type Effort = "glance" | "look" | "ponder";

export type Ending = {
/**
 * As PGN writes it, such as `1-0`.
 */
score: string, sentence: string,
/**
 * The rules' code for it, by which a stored sentence is worded again.
 */
cause: string, };

export type EngineLine = {
/**
 * From White's side: `+0.30` in pawns, or `#-2` for a mate.
 */
score: string,
/**
 * How much of the bar is White's, from 0 to 100.
 */
whiteShare: number, first: LegalMove,
/**
 * The line with its move numbers.
 */
text: string, };

export type Evaluation = { depth: number,
/**
 * From the endgame tables, with a line for every move.
 */
exact: boolean,
/**
 * Best first.
 */
lines: Array<EngineLine>, };

export type EvaluationAnswer = { "evaluated": Evaluation } | { "withheld": string };

export type EvaluationRequest = { line: PracticeLine, effort: Effort, };

/**
 * Goes with a FEN, or with any number of games in PGN.
 */
export type ImportQuery = {
/**
 * Which game to open, from 0. Without it, a game is opened only if it is the only one.
 */
game?: number,
/**
 * Such as `windows-1251`. Without it the server guesses.
 */
encoding?: string, };

export type Imported = { "opened": [PracticeBoard, Array<string>] } | { "listed": [Array<ListedGame>, boolean] } | { "failed": string };

/**
 * A move in any spelling, at the end of a line.
 */
export type LineMove = { line: PracticeLine, text: string, };

export type ListedGame = { "read": [Array<[string, string]>, number] } | { "failed": string };

/**
 * A start and the moves from it, because repetitions depend on the way to a position.
 */
export type PracticeLine = { fen: string, variant: Variant,
/**
 * In UCI; `0000` is a pass, as annotated games have them.
 */
moves: Array<string>, };

/**
 * What the rules make of the editor's board.
 */
export type SetupReport = {
/**
 * The FEN in full, unless it could not be read. It is a legal position if there are no faults.
 */
fen: string | null, faults: Array<string>,
/**
 * The pieces at fault.
 */
squares: Array<Square>,
/**
 * The letters of `KQkq` that the kings' and rooks' places allow.
 */
castling: string,
/**
 * The squares on which a capture en passant could be allowed.
 */
enPassant: Array<Square>, };

export type SetupRequest = { fen: string, variant: Variant, };

/**
 * What the rules say at the end of a line.
 */
export type Situation = {
/**
 * None once the game is over.
 */
legal: Array<LegalMove>, ending: Ending | null,
/**
 * The draw that a player may claim.
 */
claim: Ending | null, };
