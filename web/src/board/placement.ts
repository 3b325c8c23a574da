import { read, write } from "@lichess-org/chessground/fen";
import type { Color, LegalMove, PlayedMove, PositionView, Role, Square } from "../generated";
import { hasEnglishLetters } from "../i18n/notation";
import { screenPlace } from "./screen-place";

/** As much of a position as a board needs. */
export type BoardPosition = Pick<PositionView, "fen" | "turn" | "lastMove" | "check">;

/** A square's look: `bad` for the cause of a refusal, `hint` to draw the eye, `dot` for a place to go. */
export type Mark = "bad" | "good" | "hint" | "dot" | "check";
export type Marks = Partial<Record<Square, Mark>>;

export const START_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export const rolesByLetter: Record<string, Role | undefined> = {
  P: "pawn",
  N: "knight",
  B: "bishop",
  R: "rook",
  Q: "queen",
  K: "king",
};

/** Reads a FEN letter. */
export function pieceOf(letter: string): { role: Role; color: Color } | undefined {
  const role = rolesByLetter[letter.toUpperCase()];
  return role && { role, color: letter === letter.toUpperCase() ? "white" : "black" };
}

export function positionAfter(
  game: { start: PositionView; moves: PlayedMove[] },
  ply = game.moves.length,
): PositionView {
  return game.moves[ply - 1]?.position ?? game.start;
}

/** "12." or "12…", for the move that is played in `before`. */
export function moveNumber(before: PositionView): string {
  return `${before.moveNumber}${before.turn === "white" ? "." : "…"}`;
}

export function opposite(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export function marksOn(squares: readonly Square[], mark: Mark): Marks {
  return Object.fromEntries(squares.map((square) => [square, mark]));
}

/** Marks the square that the last move went to. */
export function markLanding({ lastMove }: BoardPosition, mark: Mark): Marks {
  return marksOn(lastMove?.slice(1) ?? [], mark);
}

/** The move that `text` names exactly, in UCI or English SAN. Any other spelling is for the server to read. */
export function findMove(legal: readonly LegalMove[], text: string): LegalMove | undefined {
  return legal.find(({ uci, san }) => text === uci || (hasEnglishLetters && text === san));
}

/**
 * The position to show between a move and the server's answer, made from the squares that the server said
 * would change. Its `fen` holds the pieces only.
 */
export function preview<P extends BoardPosition>(position: P, move: LegalMove): P {
  const pieces = read(position.fen);
  for (const [square, letter] of move.changes) {
    const piece = letter && pieceOf(letter);
    if (piece) pieces.set(square, piece);
    else pieces.delete(square);
  }
  return {
    ...position,
    fen: write(pieces),
    turn: opposite(position.turn),
    lastMove: [move.from, move.to],
    check: null,
  };
}

/** The moves that a drag from one square to another can mean: several for a promotion. */
export function movesBetween(legal: readonly LegalMove[], from: string, to: string): LegalMove[] {
  return legal.filter((move) => move.from === from && (move.to === to || move.alsoTo === to));
}

export function destinations(legal: readonly LegalMove[]): Map<Square, Square[]> {
  const byOrigin = new Map<Square, Square[]>();
  for (const { from, to, alsoTo } of legal) {
    byOrigin.set(from, [...(byOrigin.get(from) ?? []), to, ...(alsoTo ? [alsoTo] : [])]);
  }
  return byOrigin;
}

/** The style that lays an element over a square. */
export function onSquare(square: string, orientation: Color): Record<string, string> {
  const { column, row } = screenPlace(square, orientation);
  return {
    position: "absolute",
    left: `${column * 12.5}%`,
    top: `${row * 12.5}%`,
    width: "12.5%",
    height: "12.5%",
  };
}
