// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  ByColor,
  Color,
  GameId,
  ImportState,
  LegalMove,
  Variant,
} from ".";

export type CollectionChange = { name: string,
/**
 * Empty if the owner played none of these games.
 */
player: string, };

export type CollectionView = { id: GameId, name: string, games: number,
/**
 * Everybody sees it. Otherwise it is the viewer's own.
 */
reference: boolean,
/**
 * The viewer's name in these games.
 */
player: string | null, };

export type ExplorerAnswer = { "withheld": string } | { "found": ExplorerView };

export type ExplorerQuery = { fen: string,
/**
 * Otherwise the castling rights tell.
 */
variant?: Variant,
/**
 * `masters`, `amateurs`, or as in a search.
 */
source: string, player?: string, color?: Color, };

export type ExplorerView = { total: Outcomes, moves: Array<[LegalMove, Outcomes]>, games: Array<LibraryGame>, };

export type FileImport = { id: GameId, file: string, state: ImportState,
/**
 * The bytes that have arrived, and the most that one request may add.
 */
received: number, chunk: number,
/**
 * Of the upload, and then of the reading.
 */
percent: number, added: number, known: number, failed: number,
/**
 * The first of the games that failed, each with its number.
 */
faults: Array<[number, string]>,
/**
 * What there is to say about the file as a whole.
 */
remark: string | null, };

export type LibraryGame = {
/**
 * `game-ID` for one played here, `review-ID` for one brought to the coach, or else its place in a collection.
 */
id: string, names: ByColor<string>, ratings: ByColor<number | null>, result: string,
/**
 * As `2026-12-25`, as far as it is known.
 */
date: string, event: string | null, opening: OpeningName | null, moves: number,
/**
 * The half-moves before the position or the material that was asked for.
 */
ply: number, };

export type LibraryOverview = { collections: Array<CollectionView>, imports: Array<FileImport>, mayAddReference: boolean, };

export type LibraryPage = { total: number, outcomes: Outcomes, games: Array<LibraryGame>, next: string | null, };

/**
 * The fields are as a person types them.
 */
export type LibrarySearch = {
/**
 * `all`, `mine`, `here`, `reference`, or the id of a collection.
 */
source?: string, player?: string, opponent?: string, color?: Color, since?: string, until?: string,
/**
 * `1-0`, `0-1` or `1/2-1/2`.
 */
result?: string, lowest?: number, highest?: number, opening?: string, fen?: string, material?: string,
/**
 * Otherwise the newest come first.
 */
strongest?: boolean, cursor?: number, };

export type NewFileImport = {
/**
 * The name of the collection, which is made if need be.
 */
collection: string, reference: boolean, file: string,
/**
 * With the same name, size and stamp, an upload that was broken off goes on.
 */
stamp: string, size: number,
/**
 * Otherwise it is guessed.
 */
encoding?: string, };

export type OpeningName = { eco: string, name: string, };

/**
 * Of finished games.
 */
export type Outcomes = { white: number, draws: number, black: number,
/**
 * The players' mean.
 */
rating: number | null, };

/**
 * How one opening has gone for the viewer, with one colour.
 */
export type OwnOpening = { name: string, color: Color, outcomes: Outcomes,
/**
 * The usual way into it: in UCI, and as it is shown.
 */
moves: string, notation: string, };
