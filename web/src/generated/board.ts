// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  ByColor,
  Color,
} from ".";

export type LegalMove = { uci: string, san: string, from: Square,
/**
 * Where the piece is dropped. For castling in Chess960 this is the rook's square.
 */
to: Square,
/**
 * A second square that means the same move: the rook's, for standard castling.
 */
alsoTo?: Square, promotion?: Role,
/**
 * Each square that changes, with the FEN letter of what then stands on it.
 */
changes: Array<[Square, string | null]>, };

export type PlayedMove = { uci: string, san: string,
/**
 * The position after the move.
 */
position: PositionView,
/**
 * The mover's time after the move.
 */
clockMs: number | null, };

export type PositionView = { fen: string, turn: Color,
/**
 * The number of the move about to be played, as a score sheet counts.
 */
moveNumber: number, lastMove: [Square, Square] | null,
/**
 * The square of a king in check.
 */
check: Square | null,
/**
 * What each side has taken beyond even trades, most valuable first.
 */
captured: ByColor<Array<Role>>,
/**
 * White's lead in material, in pawns.
 */
balance: number, };

export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

export type Square = `${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;
