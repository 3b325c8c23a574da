import { read } from "@lichess-org/chessground/fen";
import type { Color } from "../generated";
import { t } from "../i18n";
import { formatList } from "../i18n/format";
import { rolesByLetter } from "./placement";

const SAN = /^([NBRQK])?([a-h]?[1-8]?)(x)?([a-h][1-8])(?:=([NBRQ]))?/;

/** A move as one would say it: "Nxf3+" is "knight takes f3, check". */
export function speakMove(san: string): string {
  const move = speakAction(san);
  return /[+#]$/.test(san) ? t(san.endsWith("#") ? "spoken-mate" : "spoken-check", { move }) : move;
}

function speakAction(san: string): string {
  if (san.startsWith("O-O")) return t(san.startsWith("O-O-O") ? "spoken-long-castle" : "spoken-short-castle");
  const parts = SAN.exec(san);
  if (!parts) return san;
  const [, piece = "", from = "", capture, to = "", promotion = ""] = parts;
  const [role = "pawn", promoted] = [rolesByLetter[piece], rolesByLetter[promotion]];
  const move = t(capture ? "spoken-capture" : "spoken-move", { role, from, to }).replace(/ +/g, " ");
  return promoted ? t("spoken-promotion", { move, role: promoted }) : move;
}

/** Every piece and its square, for someone who cannot see the board. */
export function describeBoard(fen: string): string {
  const pieces = [...read(fen)];
  const side = (color: Color) => {
    const own = pieces.filter(([, piece]) => piece.color === color);
    return (
      formatList(own.map(([square, { role }]) => t("board-piece", { role, square }))) || t("board-no-pieces")
    );
  };
  return t("board-describe", { white: side("white"), black: side("black") });
}
