import type { Color } from "../generated";

/** Where a square lies on the screen, in squares from the top left corner. */
export function screenPlace(square: string, orientation: Color): { column: number; row: number } {
  const file = "abcdefgh".indexOf(square.charAt(0));
  const rank = Number(square.charAt(1)) - 1;
  return orientation === "white" ? { column: file, row: 7 - rank } : { column: 7 - file, row: rank };
}
