// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  ByColor,
  Color,
  GameId,
  Hint,
  NotesView,
  PlayedMove,
  PositionView,
  Square,
  Variant,
} from ".";

export type ArrowMeaning = "better" | "reply" | "attack";

export type ArrowView = { from: Square, to: Square, meaning: ArrowMeaning, };

export type ChancePoint = {
/**
 * White's winning chances in percent.
 */
white: number,
/**
 * The evaluation as people write it, for White.
 */
score: string, };

export type FaultView = { judgement: Judgement, text: string, arrows: Array<ArrowView>,
/**
 * Whether the text and the arrows are about the position before the move.
 */
missed: boolean, lesson: LessonLink | null,
/**
 * From the position before the move.
 */
better: Array<PlayedMove>,
/**
 * From the position after the move.
 */
refutation: Array<PlayedMove>, };

export type Judgement = "inaccuracy" | "mistake" | "blunder";

export type LessonLink = { id: string, title: string, };

export type ListedReview = { about: ReviewAbout,
/**
 * The last position.
 */
fen: string, plies: number, status: ReviewStatus, sides: ByColor<SideReport> | null, };

export type MoveReport = {
/**
 * The best move in place of this one, which it may be itself.
 */
best: Hint, fault: FaultView | null, };

export type ReportView = { sides: ByColor<SideReport>,
/**
 * One for each position, the start included.
 */
chances: Array<ChancePoint>,
/**
 * One for each half-move.
 */
moves: Array<MoveReport>,
/**
 * The indices of the moves that became cards.
 */
cards: Array<number>, };

/**
 * Which game a review is of.
 */
export type ReviewAbout = { id: GameId,
/**
 * The game's own id, if it was played here.
 */
game: GameId | null, players: ByColor<string>,
/**
 * The side that the review's owner played.
 */
you: Color | null,
/**
 * As PGN writes it, such as `1-0`.
 */
result: string,
/**
 * As `2026-12-25`.
 */
date: string | null,
/**
 * Where this is known, it gives the viewer's own date.
 */
playedAt: number | null, };

export type ReviewPage = { reviews: Array<ListedReview>,
/**
 * The cursor of the next page.
 */
next: string | null, };

export type ReviewQuery = { cursor?: string, };

/**
 * The side of an imported game that the review's owner played.
 */
export type ReviewSide = { side: Color | null, };

export type ReviewStatus = { "type": "idle" } | { "type": "waiting", ahead: number, } | { "type": "running", percent: number, } | { "type": "done" };

export type ReviewView = { about: ReviewAbout, variant: Variant, start: PositionView, moves: Array<PlayedMove>,
/**
 * What an imported game says of its start and of each half-move.
 */
notes: Array<NotesView>, status: ReviewStatus,
/**
 * There once the status is `done`.
 */
report: ReportView | null, };

export type SideReport = {
/**
 * In percent. None for a side that made no move.
 */
accuracy: number | null, inaccuracies: number, mistakes: number, blunders: number, };
