import type { PracticeLine, Situation } from "../generated";

const MOST_REMEMBERED = 300;

/** What the server has said of lines, by their `keyOf`. */
export const situations = new Map<string, Situation>();

export function keyOf({ fen, variant, moves }: PracticeLine): string {
  return [variant, fen, ...moves].join(" ");
}

export function remember(line: PracticeLine, situation: Situation): void {
  if (situations.size >= MOST_REMEMBERED) situations.clear();
  situations.set(keyOf(line), situation);
}
