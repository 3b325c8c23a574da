import { type CSSProperties, h } from "preact";
import type { Color, Role } from "../generated";

interface PieceProps {
  color: Color;
  role: Role;
}

/** chessground's own element, which its style sheet paints inside any `.cg-wrap`. */
export function pieceElement({ color, role }: PieceProps, style?: CSSProperties) {
  return h("piece", { class: `${color} ${role}`, style });
}

/** A piece as an icon, one and a half times the size of the text around it. */
export function Piece({ color, kind }: { color: Color; kind: Role }) {
  return <span class="cg-wrap piece-icon">{pieceElement({ color, role: kind })}</span>;
}
