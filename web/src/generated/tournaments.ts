// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  Absence,
  ArenaGame,
  ArenaLine,
  BoardScore,
  Breach,
  GameId,
  PairingRule,
  Points,
  PositionView,
  TieBreak,
  TieBreakTerm,
  TournamentEvent,
  TournamentFormat,
  TournamentSettings,
} from ".";

export type EntrantView = { id: number, name: string, rating: number | null,
/**
 * None for whoever left before playing.
 */
startNumber: number | null, hasAccount: boolean, hasJoined: boolean, isWithdrawn: boolean, absences: Array<[number, Absence]>, };

export type HistoryQuery = { before?: number, };

export type JoinRequest = {
/**
 * Shown in place of the user's name.
 */
name: string | null, code: string | null, };

export type ListedTournament = { id: GameId, summary: TournamentSummary, isOwn: boolean, };

export type LiveBoard = { pairing: number, position: PositionView, };

export type NewTournament = { settings: TournamentSettings,
/**
 * One a line: a name, `@account` or both, and perhaps a rating.
 */
players: string,
/**
 * Keeps it within a class, and enters the pupils who are present.
 */
class?: GameId, };

export type PairRequest = {
/**
 * None leaves the round empty, to be paired by hand.
 */
waived: Array<PairingRule> | null, };

export type PairingView = { id: number, round: number, board: number, players: [number, number], onScreens: boolean,
/**
 * Once the round has started.
 */
game: string | null, score: BoardScore | null, reports: [BoardScore | null, BoardScore | null], hasMoves: boolean, };

export type Placement = { onScreens: boolean, };

/**
 * One player's tournament.
 */
export type PlayerCard = { boards: Array<PairingView>,
/**
 * The rounds with a bye.
 */
byes: Array<number>,
/**
 * For each tie-break.
 */
terms: Array<Array<TieBreakTerm>>, sheet: Array<ArenaGame>, };

export type RecordedEvent = { number: number, event: TournamentEvent,
/**
 * Who acted as the organiser, unless that account is gone.
 */
author: string | null,
/**
 * The board that it is about, unless its round has been undone.
 */
board: PairingView | null, };

export type RoundView = { number: number, startedAt: number | null, boards: Array<PairingView>, byes: Array<number>,
/**
 * This and the next two are about a round that has not started.
 */
isOutdated: boolean, unseated: Array<number>, breaches: Array<Breach>, };

export type TournamentStage = "upcoming" | "running" | "finished";

export type StandingView = { player: number, rank: number, points: Points, tieBreaks: Array<Points>, };

export type TournamentLink = { url: string, qrSvg: string, localOnly: boolean, };

export type TournamentQuery = {
/**
 * The answer is null while this is the number of the last event.
 */
known?: number, };

/**
 * It is stored for lists, so no name in it may change.
 */
export type TournamentSummary = { name: string, format: TournamentFormat, clock: string | null, stage: TournamentStage, players: number,
/**
 * When play began, or is to begin.
 */
startsAt: number | null, };

export type TournamentView = { id: GameId,
/**
 * Of the last event.
 */
number: number,
/**
 * The server's time, by which the clocks in the room run.
 */
now: number,
/**
 * Only the organiser gets the code.
 */
settings: TournamentSettings, needsCode: boolean, stage: TournamentStage, organiser: string | null, isOrganiser: boolean, you: number | null, isEntryOpen: boolean,
/**
 * In the order of entry.
 */
players: Array<EntrantView>,
/**
 * Empty but for the organiser.
 */
keptApart: Array<Array<number>>, roundsPlanned: number,
/**
 * Those that the standings are after.
 */
roundsComplete: number,
/**
 * The latest. Of an arena, the games that are going on and the last that have ended.
 */
round: RoundView | null, isDeadlocked: boolean,
/**
 * When the next round begins by itself, or an arena ends.
 */
dueAt: number | null, tieBreaks: Array<TieBreak>, standings: Array<StandingView>,
/**
 * Only the leaders and the viewer have a sheet, of their last games.
 */
arena: Array<ArenaLine>, };

export type TypedText = { text: string, };
