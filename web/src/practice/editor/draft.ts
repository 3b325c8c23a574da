import { read, write } from "@lichess-org/chessground/fen";
import type { Piece } from "@lichess-org/chessground/types";
import type { Color, Square } from "../../generated";

/** The fields of a FEN as the user wishes them. Only the server says whether they make a position. */
export interface Draft {
  board: string;
  turn: Color;
  castling: string;
  enPassant: string;
  counters: string;
}

export function draftOf(fen: string): Draft {
  const [board = "", turn, castling = "-", enPassant = "-", clock = "0", move = "1"] = fen
    .trim()
    .split(/\s+/);
  const rights = castling.replace("-", "");
  return {
    board,
    turn: turn === "b" ? "black" : "white",
    castling: rights,
    enPassant,
    counters: `${clock} ${move}`,
  };
}

export function fenOf({ board, turn, castling, enPassant, counters }: Draft): string {
  return [board, turn[0], castling || "-", enPassant, counters].join(" ");
}

/** The board with a piece put on a square, or with the square cleared. */
export function withPiece(board: string, square: Square, piece: Piece | undefined): string {
  const pieces = read(board);
  if (piece) pieces.set(square, piece);
  else pieces.delete(square);
  return write(pieces);
}
