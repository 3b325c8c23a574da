// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  CardTally,
  Color,
  LegalMove,
  PlayedMove,
  PositionView,
  StudyAbout,
} from ".";

export type DepartureKind = "you" | "opponent" | "ended" | "nobody";

export type OwnMoves = { color: Color, fen: string,
/**
 * Both sides', in UCI.
 */
moves: Array<string>, };

export type RepertoireDeparture = { about: StudyAbout,
/**
 * The game's last position that the repertoire knows.
 */
place: StudyPlace, kind: DepartureKind,
/**
 * The move that was played there, with its number.
 */
played: string, uci: string | null,
/**
 * What the repertoire has there, in SAN.
 */
expected: Array<string>, };

export type RepertoireDrill = { about: StudyAbout,
/**
 * A card that has never been answered is due.
 */
cards: CardTally, card: RepertoireQuestion | null, };

/**
 * A likely reply after which the repertoire has no move.
 */
export type RepertoireHole = {
/**
 * Before the reply.
 */
place: StudyPlace, reply: PlayedMove,
/**
 * The last moves and the reply, with their numbers.
 */
line: string, chance: number, };

export type RepertoireQuestion = { id: string, place: StudyPlace,
/**
 * The last moves, with their numbers.
 */
line: string, position: PositionView, legal: Array<LegalMove>,
/**
 * The share of games that get here.
 */
chance: number, isNew: boolean, };

export type RepertoireSolution = {
/**
 * The move that was found, or else the main one.
 */
answer: PlayedMove, comment: string,
/**
 * The repertoire's other moves, in SAN.
 */
others: Array<string>, };

export type RepertoireVerdict = { right: boolean,
/**
 * There after a right move and after giving up.
 */
solution: RepertoireSolution | null, dueInMs: number, };

export type StudyPlace = { study: string, chapter: string, path: string, };
