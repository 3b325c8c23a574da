// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  ArrowView,
  Judgement,
  LessonLink,
  PlayedMove,
  PositionView,
  PracticeLine,
} from ".";

export type CoachAnswer = { text: string, judgement: Judgement | null,
/**
 * Where `line` starts and `arrows` are drawn.
 */
start: PositionView, line: Array<PlayedMove>, arrows: Array<ArrowView>, };

/**
 * Why not this move at the end of `line`? Without a move: what is the threat?
 */
export type CoachQuestion = { line: PracticeLine,
/**
 * UCI or typed text.
 */
text: string | null, };

export type InsightsView = {
/**
 * The reviewed games in which the player had a side, and how many any figure needs.
 */
games: number, leastGames: number, findings: Array<string>, next: NextPractice | null,
/**
 * Each with the time of its last game.
 */
periods: Array<[number, RateView]>, phases: Array<[string, RateView]>, tempos: Array<[string, RateView]>, kinds: Array<[string, RateView]>, openings: Array<[string, RateView]>, };

export type LevelNote = {
/**
 * The half-moves up to and with this one.
 */
ply: number, isPraise: boolean,
/**
 * Whether it is among the few that teach most.
 */
isMoment: boolean, text: string, };

export type LevelQuery = {
/**
 * In place of what the game and the server know.
 */
rating?: number, };

/**
 * A review at the level of the owner's side, or of each side if they played neither.
 */
export type LevelView = {
/**
 * The owner's, or else White's.
 */
rating: number, notes: Array<LevelNote>, };

export type NextPractice = { theme: string, title: string, reason: string, lesson: LessonLink | null, };

/**
 * From 0 to 1, with the range that the games leave likely.
 */
export type RateView = { rate: number, low: number, high: number, games: number, };
