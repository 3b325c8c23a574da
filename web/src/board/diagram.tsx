import { read } from "@lichess-org/chessground/fen";
import type { Color, Square } from "../generated";
import { pieceElement } from "./piece";
import { type Marks, onSquare } from "./placement";

export interface DiagramProps {
  fen: string;
  orientation?: Color;
  lastMove?: readonly Square[] | null;
  marks?: Marks;
}

/** A small, still board that fills the width of its parent. It is a picture: name it in the text beside it. */
export function Diagram({ fen, orientation = "white", lastMove, marks = {} }: DiagramProps) {
  const at = (square: string) => onSquare(square, orientation);
  return (
    <div class="cg-wrap diagram" aria-hidden="true">
      {lastMove?.map((square) => (
        <span key={square} class="last-move" style={at(square)} />
      ))}
      {Object.entries(marks).map(([square, mark]) => (
        <span key={square + mark} class={`mark-${mark}`} style={at(square)} />
      ))}
      {[...read(fen)].map(([square, piece]) => pieceElement(piece, at(square)))}
    </div>
  );
}
