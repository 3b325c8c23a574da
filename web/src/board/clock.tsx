import type { ClockView, Color } from "../generated";
import { t } from "../i18n";
import { useRedraw } from "../lib/hooks";
import { clockText } from "./clock-text";

/** The server's clocks, and the `performance.now()` at which they were true. */
export interface ClockReading extends ClockView {
  at: number;
}

export function timeLeft(clock: ClockReading, color: Color, now = performance.now()): number {
  const spent = clock.running === color ? Math.max(0, now - clock.at - clock.delayMs) : 0;
  return Math.max(0, (color === "white" ? clock.whiteMs : clock.blackMs) - spent);
}

export function Clock({ clock, color }: { clock: ClockReading; color: Color }) {
  const left = timeLeft(clock, color);
  const running = clock.running === color;
  const low = left < clock.lowMs;
  // Wakes when the last digit is due to change, so that the clock neither stutters nor spins.
  useRedraw(running && left > 0 && (left % 100) + 1);
  const [whole, tenths] = clockText(left, low).split(".");
  return (
    <div
      class={`clock ${running ? "running" : ""} ${low ? "low" : ""}`}
      role="timer"
      aria-label={t("board-clock", { color })}
    >
      {whole}
      {tenths && <small>.{tenths}</small>}
    </div>
  );
}
