// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  LegalMove,
  PlayedMove,
  PositionView,
} from ".";

/**
 * The puzzles that were failed, and have not been solved unaided since.
 */
export type FailedPuzzles = { left: number, next: PuzzleView | null, };

/**
 * What would give a puzzle away, and so is told at its end.
 */
export type PuzzleFacts = { rating: number, themes: Array<string>, gameUrl: string | null, };

/**
 * The solver's own moves so far, in UCI.
 */
export type PuzzleLine = { moves: Array<string>, };

export type PuzzleMove = {
/**
 * As in [`PuzzleLine`].
 */
moves: Array<string>, text: string,
/**
 * There has been no wrong move or hint in this go, so solving ends the puzzle's review.
 */
unaided: boolean, };

export type PuzzleQuery = { theme?: string, };

export type PuzzleRated = { rating: PuzzleRating, change: number, };

export type PuzzleRating = { rating: number, provisional: boolean,
/**
 * The puzzles that it rests on.
 */
puzzles: number, };

export type PuzzleSolution = {
/**
 * Both sides' moves after the lead-in.
 */
moves: Array<PlayedMove>, facts: PuzzleFacts, rated: PuzzleRated | null, };

export type PuzzleThemes = { rating: PuzzleRating, all: number,
/**
 * Each with its number of puzzles.
 */
themes: Array<[string, number]>, };

export type PuzzleTurn = { played: PlayedMove, verdict: PuzzleVerdict,
/**
 * There if this move changed the rating.
 */
rated: PuzzleRated | null, };

export type PuzzleVerdict = { "type": "wrong" } | { "type": "continue", reply: PlayedMove, legal: Array<LegalMove>, } | { "type": "solved", facts: PuzzleFacts, };

export type PuzzleView = { id: string, before: PositionView,
/**
 * The opponent's move, which sets the puzzle.
 */
leadIn: PlayedMove, legal: Array<LegalMove>,
/**
 * Whether the viewer has tried it before, so that it is not rated.
 */
tried: boolean, rating: PuzzleRating, };

export type RunTurn = { turn: PuzzleTurn,
/**
 * There if the move ended the puzzle.
 */
run: RunView | null, };

/**
 * A timed run.
 */
export type RunView = {
/**
 * There until the run is over.
 */
puzzle: PuzzleView | null, leftMs: number,
/**
 * The id of each puzzle that is over, and whether it was solved.
 */
results: Array<[string, boolean]>,
/**
 * The most solved in any run before this one.
 */
earlierBest: number, };
