import type { ClockReading } from "../../board/clock";
import type { Color, PracticeClocks } from "../../generated";
import { nodeAt, type Place, pathTo } from "../tree/tree";

/** Times are by `Date.now()`, so that they run on through a reload. */
function remaining({ left, running, since }: PracticeClocks, color: Color, now: number): number {
  return Math.max(0, left[color] - (running === color ? Math.max(0, now - since) : 0));
}

export function reading(clocks: PracticeClocks): ClockReading {
  const now = Date.now();
  return {
    whiteMs: remaining(clocks, "white", now),
    blackMs: remaining(clocks, "black", now),
    running: clocks.running,
    delayMs: 0,
    lowMs: Math.min(Math.max(clocks.terms.baseMs / 8, 10_000), 60_000),
    at: performance.now(),
  };
}

/** The time that an imported game gives one side at this place, if any. */
export function notedReading(place: Place, color: Color): ClockReading | null {
  const nodes = pathTo(place).map((index) => nodeAt(place.tree, index));
  const ms = nodes.findLast(({ position, notes }) => position.turn !== color && notes.clockMs !== null)?.notes
    .clockMs;
  return typeof ms === "number"
    ? { whiteMs: ms, blackMs: ms, running: null, delayMs: 0, lowMs: 0, at: 0 }
    : null;
}
