// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  FaultView,
  GameId,
  LegalMove,
  LessonLink,
  PlayedMove,
  PositionView,
  ReviewAbout,
  ReviewTally,
} from ".";

export type Advice = { played: PlayedMove, fault: FaultView, };

/**
 * A move that the player is about to make against the computer.
 */
export type AdviceRequest = { ply: number, text: string, };

export type CardTally = { all: number, due: number,
/**
 * The time until the first of the others is due.
 */
nextInMs: number | null, };

export type CoachOverview = { cards: CardTally, reviews: ReviewTally,
/**
 * The costliest first.
 */
weaknesses: Array<Weakness>, };

export type DrillCard = { about: ReviewAbout,
/**
 * How many half-moves came before the mistake.
 */
ply: number, position: PositionView, legal: Array<LegalMove>, isNew: boolean, };

export type DrillMove = {
/**
 * UCI or typed text. None gives up.
 */
text: string | null, };

export type DrillQuery = {
/**
 * A review whose cards come before the others.
 */
first?: GameId, };

export type DrillSolution = {
/**
 * The move that was found, or else the best.
 */
answer: PlayedMove,
/**
 * The other right moves, in SAN.
 */
others: Array<string>,
/**
 * The move of the game, in SAN.
 */
played: string, fault: FaultView | null, };

export type DrillVerdict = { right: boolean,
/**
 * Whether it is the same move as in the game.
 */
repeated: boolean,
/**
 * What is wrong with the move, where that does not give the answer away.
 */
reason: string | null,
/**
 * There after a right move and after giving up.
 */
solution: DrillSolution | null,
/**
 * The time until the card comes back.
 */
dueInMs: number, };

export type Drills = { cards: CardTally,
/**
 * None when no card is due.
 */
card: DrillCard | null, };

export type GameRemark = {
/**
 * Its place in the file, from 1.
 */
number: number, reason: string, };

export type GamesImport = {
/**
 * These games have just been imported for the wrong player.
 */
correction?: boolean,
/**
 * The importer played none of these games.
 */
nobody?: boolean,
/**
 * The importer's name in these games. Without it the server works it out, or asks.
 */
player?: string,
/**
 * Such as `windows-1251`. Without it the server guesses.
 */
encoding?: string, };

export type ImportAnswer = { "whichPlayer": [Array<[string, number]>, string | null] } | { "imported": ImportReport };

export type ImportReport = {
/**
 * Whose mistakes become cards.
 */
player: string | null,
/**
 * Who else could have been meant.
 */
names: Array<[string, number]>, added: number,
/**
 * Games that were there already.
 */
known: number,
/**
 * Games left out because the file or the player has too many.
 */
withoutRoom: number,
/**
 * Whether the file is too large to be read to its end.
 */
cut: boolean, failed: number,
/**
 * The first of those that failed.
 */
failures: Array<GameRemark>,
/**
 * The first things that the reader found odd in the games that it could read.
 */
warnings: Array<GameRemark>,
/**
 * The review to open, if the file held one game.
 */
only: GameId | null, };

/**
 * One kind of mistake, over all of a player's reviewed games.
 */
export type Weakness = {
/**
 * The motif's name as a puzzle theme. None where no cause was proved.
 */
theme: string | null, title: string | null,
/**
 * Whether it was the player's to play, and not the opponent's.
 */
missed: boolean, count: number,
/**
 * In points of winning chances.
 */
cost: number, lesson: LessonLink | null, };
