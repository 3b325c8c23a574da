import { useEffect } from "preact/hooks";
import { playSound } from "../../board/sounds";
import type { Situation } from "../../generated";
import { change, endGame } from "../work";
import { type Clocks, handTo, remaining } from "./clocks";

/** Ends the game when the running clock reaches zero, in the way that the rules have named. */
export function useFlag(clocks: Clocks | null, situation?: Situation): void {
  useEffect(() => {
    const color = clocks?.running;
    if (!color || !situation) return;
    const left = remaining(clocks, color, Date.now());
    const fallsAt = Date.now() + left;
    const timer = setTimeout(() => {
      change({ clocks: handTo(clocks, null, fallsAt) });
      endGame(situation.flagFall[color]);
      playSound("end");
    }, left);
    return () => clearTimeout(timer);
  }, [clocks, situation]);
}
