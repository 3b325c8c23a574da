import type { DrawShape } from "@lichess-org/chessground/draw";
import type { NotesView } from "../generated";

/** The arrows and circles that a PGN file draws. */
export function drawnShapes(notes?: NotesView): DrawShape[] {
  return (notes?.shapes ?? []).map(({ from, to, brush }) => ({
    orig: from,
    dest: from === to ? undefined : to,
    brush,
  }));
}
