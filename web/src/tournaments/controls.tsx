import { clockText } from "../board/clock-text";
import { t } from "../i18n";
import { useRedraw } from "../lib/hooks";
import type { HallProps } from "./hall";

/** The time until something happens by itself, or else the round's. */
export function HallClock({ hall }: HallProps) {
  useRedraw(500);
  const reading = readClock({ hall });
  if (!reading) return null;
  return (
    <p class="hall-clock" role="timer">
      <span class="muted">{t(`event-clock-${reading.kind}`)}</span>
      <strong class="numeric">{clockText(reading.ms).replace(/\.\d$/, "")}</strong>
    </p>
  );
}

function readClock({ hall: { view, isArena, now } }: HallProps) {
  const { stage, dueAt, round, roundsComplete, roundsPlanned, settings } = view;
  if (stage === "finished" || (!isArena && roundsComplete === roundsPlanned)) return undefined;
  if (dueAt !== null)
    return { kind: isArena && stage === "running" ? "left" : "next", ms: dueAt - now() } as const;
  if (!round?.startedAt || roundsComplete === round.number) return undefined;
  const spent = now() - round.startedAt;
  return settings.roundMinutes
    ? ({ kind: "left", ms: settings.roundMinutes * 60_000 - spent } as const)
    : ({ kind: "spent", ms: spent } as const);
}
