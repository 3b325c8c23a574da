// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  ByColor,
  Color,
  Ending,
  PositionView,
  Problem,
  Situation,
  Square,
  Variant,
} from ".";

export type Annotation = { comment: string,
/**
 * Such as `!?`, or empty.
 */
mark: string, };

export type BoardEdit = { "type": "open" } | { "type": "play", text: string, } | { "type": "takeBack" } | { "type": "undo" } | { "type": "promote" } | { "type": "annotate", old: Annotation, new: Annotation, } | { "type": "draw", shape: ShapeView, erase: boolean, } | { "type": "restore", revision: number, } | { "type": "setClocks", terms: ClockTerms | null, } | { "type": "runClocks", running: boolean, } | { "type": "flag" } | { "type": "claim" } | { "type": "playOn" };

/**
 * A change to how a board is looked at. What is left out stays.
 */
export type BoardLook = { shown?: string, orientation?: Color, };

export type BoardQuery = {
/**
 * Without it, the board that was last opened or changed.
 */
id?: string, };

/**
 * Stored as JSON for good: add fields with defaults, and rename none.
 */
export type BoardSummary = {
/**
 * Those that tell games apart.
 */
tags: Array<[string, string]>,
/**
 * The main line's first moves, with their numbers.
 */
beginning: string,
/**
 * The main line's length.
 */
moves: number,
/**
 * Its last position.
 */
fen: string,
/**
 * With the variations.
 */
plies: number, comments: number, };

export type ClockTerms = { baseMs: number, incrementMs: number, turnsBoard: boolean, };

export type EditAnswer = {
/**
 * As it is now, with what other tabs have done.
 */
board: PracticeBoard,
/**
 * Why the edit was not made.
 */
refused: Problem | null, };

export type EditRequest = {
/**
 * Who sends it. A tab sends its edits one at a time.
 */
tab: string,
/**
 * Greater for each of the tab's edits, so that one that arrives again is not made again.
 */
number: number,
/**
 * The one that the tab shows.
 */
revision: number, unsaved: UnsavedBoard | null, path: string, orientation: Color,
/**
 * The device's time when the user acted.
 */
now: number, edit: BoardEdit, };

/**
 * A game with its variations and comments.
 */
export type GameTree = { variant: Variant, tags: Array<[string, string]>,
/**
 * A tree, flat. The first node is the start. Each other stands after its parent, and of the
 * nodes with one parent the first continues the line.
 */
nodes: Array<TreeNode>, };

export type ListedBoard = { id: string, usedAt: number, summary: BoardSummary, };

/**
 * What a PGN file says of a move.
 */
export type NotesView = { comment: string,
/**
 * Signs such as `!?`, or `$140` where there is none.
 */
glyphs: Array<string>, shapes: Array<ShapeView>,
/**
 * The mover's time after the move.
 */
clockMs: number | null, };

export type PracticeBoard = { id: string,
/**
 * The study that it is a chapter of, if that has a name.
 */
study: string | null,
/**
 * Counts its edits.
 */
revision: number, tree: GameTree,
/**
 * So many nodes at the start are left out, since the tab that sent the edit has them.
 */
knownNodes: number,
/**
 * As it is exported.
 */
pgn: string,
/**
 * The path of the move on the board.
 */
shown: string,
/**
 * What the rules say there.
 */
situation: Situation, orientation: Color, clocks: PracticeClocks | null, ended: PracticeEnd | null,
/**
 * Whether the last edit removed something that [`BoardEdit::Undo`] brings back.
 */
undoable: boolean,
/**
 * None while there is nothing to come back to.
 */
summary: BoardSummary | null,
/**
 * There if nobody is signed in to own the board: send it with the next edit.
 */
unsaved: UnsavedBoard | null, };

/**
 * The clocks of two players at one device, by that device's time, so that a slow network costs them none.
 * Stored as JSON for good.
 */
export type PracticeClocks = { terms: ClockTerms,
/**
 * Each side's time at the moment `since`.
 */
left: ByColor<number>, running: Color | null, since: number,
/**
 * The moves of the timed game in UCI, whichever is being looked at.
 */
line: Array<string>,
/**
 * The indices of those that earned an increment, and for whom.
 */
earned: Array<[number, Color]>, };

/**
 * An end that the position does not show: a claimed draw or a fallen flag. Stored as JSON for good.
 */
export type PracticeEnd = { ending: Ending,
/**
 * The moves before it, in UCI.
 */
line: Array<string>,
/**
 * Whether it became the game's `Result`.
 */
isResult: boolean, };

/**
 * An arrow, or a circle where both ends are the same.
 */
export type ShapeView = { from: Square, to: Square,
/**
 * `green`, `red`, `yellow` or `blue`.
 */
brush: string, };

export type TreeNode = { parent: number | null,
/**
 * The move in UCI, with a `'` for each earlier node that has the same parent and move. Empty for the start.
 */
step: string, san: string, position: PositionView,
/**
 * What is said before the first move of a variation.
 */
preface: string, notes: NotesView, };

export type UnsavedBoard = { pgn: string,
/**
 * The server's own JSON.
 */
session: string, };
