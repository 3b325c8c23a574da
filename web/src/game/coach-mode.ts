import type { GameView } from "../generated";
import { createSavedStore } from "../lib/store";

export const coachMode = createSavedStore("coach", { on: false });

/** The server refuses the coach in any other game too. */
export function mayBeCoached({ info: { players }, you, state }: GameView): boolean {
  return Boolean(you && !state.end && (players.white.computer || players.black.computer));
}
