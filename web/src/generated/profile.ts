// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  ByColor,
  Color,
  GameEnd,
  GameInfo,
  GameResult,
  Results,
  Speed,
} from ".";

/**
 * Twenty games, newest first. Aborted games are left out.
 */
export type GamePage = { games: Array<PastGame>, next: string | null, };

/**
 * Filters for one player's finished games, seen from that player's side.
 */
export type GameQuery = {
/**
 * Any part of the name that the list shows, in any letter case.
 */
opponent?: string, result?: GameResult, color?: Color, speed?: Speed, rated?: boolean,
/**
 * The `next` of the page before.
 */
cursor?: string, };

/**
 * The best 50 at one speed. Speeds that nobody has played are left out.
 */
export type Leaderboard = { speed: Speed,
/**
 * Settled ratings come before provisional ones.
 */
players: Array<Ranked>, };

export type PastGame = { info: GameInfo,
/**
 * The colour of the player whose list this is.
 */
color: Color, end: GameEnd, plies: number,
/**
 * The final position.
 */
fen: string, };

export type Profile = { name: string, guest: boolean, createdAt: number, online: boolean,
/**
 * Only the speeds with a rated game.
 */
ratings: Array<RatingView>, results: ByColor<Results>, playing: Array<GameInfo>, };

export type Ranked = { name: string, rating: number, provisional: boolean, games: number, };

export type RatingHistory = { speed: Speed,
/**
 * The rating before the first of the points.
 */
start: number,
/**
 * The rating after each of the last 500 rated games, oldest first.
 */
points: Array<RatingPoint>, };

export type RatingPoint = { at: number, rating: number, };

export type RatingView = { speed: Speed, rating: number, deviation: number, provisional: boolean, games: number, };
