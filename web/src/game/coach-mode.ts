import type { GameView } from "../generated";
import { createSavedStore } from "../lib/store";
import { hasComputer } from "../play/summary";

export const coachMode = createSavedStore("coach", { on: false });

/** The server refuses the coach in any other game too. */
export function mayBeCoached({ info, you, state }: GameView): boolean {
  return Boolean(you && !state.end && hasComputer(info) && !info.setByTeacher);
}
