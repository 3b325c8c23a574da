import type { DrawShape } from "@lichess-org/chessground/draw";
import type { ArrowMeaning, ArrowView, FaultView, NotesView } from "../generated";

const BRUSHES: Record<ArrowMeaning, string> = { better: "green", reply: "red", attack: "yellow" };

export function arrow({ from, to, meaning }: ArrowView): DrawShape {
  return { orig: from, dest: to, brush: BRUSHES[meaning] };
}

/** For the position that the explanation is about: before the move if a chance was missed, and else after it. */
export function faultArrows(fault: FaultView): DrawShape[] {
  return fault.arrows.map(arrow);
}

/** The arrows and circles that a PGN file draws. */
export function drawnShapes(notes?: NotesView): DrawShape[] {
  return (notes?.shapes ?? []).map(({ from, to, brush }) => ({
    orig: from,
    dest: from === to ? undefined : to,
    brush,
  }));
}
