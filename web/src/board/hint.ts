import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Hint } from "../generated";
import type { Marks } from "./placement";

/** A hint comes in two steps: first the piece, and then its `whole` move. */
export interface ShownHint {
  move: Hint;
  whole: boolean;
}

export function hintMarks(hint?: ShownHint): Marks {
  return hint && !hint.whole ? { [hint.move.from]: "hint" } : {};
}

export function hintArrows(hint?: ShownHint): DrawShape[] {
  return hint?.whole ? [{ orig: hint.move.from, dest: hint.move.to, brush: "green" }] : [];
}
