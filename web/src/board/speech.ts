import { read } from "@lichess-org/chessground/fen";
import type { Color } from "../generated";
import { words } from "../words/board";
import { common } from "../words/common";
import { rolesByLetter } from "./placement";

const SAN = /^([NBRQK])?([a-h]?[1-8]?)(x)?([a-h][1-8])(?:=([NBRQ]))?/;

/** A move as one would say it: "Nxf3+" is "knight takes f3, check". */
export function speakMove(san: string): string {
  const ending = san.endsWith("#") ? words.spoken.mate : san.endsWith("+") ? words.spoken.check : "";
  return [speakAction(san), ending].filter(Boolean).join(", ");
}

function speakAction(san: string): string {
  if (san.startsWith("O-O"))
    return san.startsWith("O-O-O") ? words.spoken.longCastle : words.spoken.shortCastle;
  const parts = SAN.exec(san);
  if (!parts) return san;
  const [, piece = "P", origin, capture, target, promotion] = parts;
  const promoted = promotion && `${words.spoken.promotes} ${roleName(promotion)}`;
  return [roleName(piece), origin, capture && words.spoken.takes, target, promoted].filter(Boolean).join(" ");
}

function roleName(letter: string): string {
  return common.roles[rolesByLetter[letter] ?? "pawn"];
}

/** Every piece and its square, for someone who cannot see the board. */
export function describeBoard(fen: string): string {
  const pieces = [...read(fen)];
  const side = (color: Color) =>
    pieces
      .filter(([, piece]) => piece.color === color)
      .map(([square, piece]) => `${common.roles[piece.role]} ${square}`)
      .join(", ") || words.noPieces;
  return words.describe(side("white"), side("black"));
}
