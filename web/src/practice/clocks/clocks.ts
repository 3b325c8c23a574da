import type { ClockReading } from "../../board/clock";
import type { ByColor, Color } from "../../generated";

/** The clocks of two players at one device. Times are by `Date.now()`, so that they run on through a reload. */
export interface Clocks {
  baseMs: number;
  incrementMs: number;
  turnsBoard: boolean;
  /** Each side's time at the moment `since`. */
  left: ByColor<number>;
  running: Color | null;
  since: number;
}

export function newClocks(terms: Pick<Clocks, "baseMs" | "incrementMs" | "turnsBoard">): Clocks {
  return { ...terms, left: { white: terms.baseMs, black: terms.baseMs }, running: null, since: 0 };
}

export function remaining({ left, running, since }: Clocks, color: Color, now: number): number {
  return Math.max(0, left[color] - (running === color ? Math.max(0, now - since) : 0));
}

/** Lets one side's time run from `now`, or with null nobody's. */
export function handTo(clocks: Clocks, running: Color | null, now: number): Clocks {
  const left = { white: remaining(clocks, "white", now), black: remaining(clocks, "black", now) };
  return { ...clocks, left, running, since: now };
}

/** After a move: the increment is earned only by a side whose time was running. */
export function press(clocks: Clocks, next: Color, now: number): Clocks {
  const handed = handTo(clocks, next, now);
  const mover = clocks.running;
  if (!mover || mover === next) return handed;
  return { ...handed, left: { ...handed.left, [mover]: handed.left[mover] + clocks.incrementMs } };
}

export function reading(clocks: Clocks): ClockReading {
  const now = Date.now();
  return {
    whiteMs: remaining(clocks, "white", now),
    blackMs: remaining(clocks, "black", now),
    running: clocks.running,
    delayMs: 0,
    lowMs: Math.min(Math.max(clocks.baseMs / 8, 10_000), 60_000),
    at: performance.now(),
  };
}
