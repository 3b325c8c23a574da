import type { BoardScore, Breach, PairingView, TournamentFormat, TournamentView } from "../generated";
import { optional, t } from "../i18n";
import { dotted, isolated } from "../i18n/format";
import { locale } from "../i18n/language";
import type { Hall } from "./hall";

export const PLAYED: BoardScore[] = ["whiteWins", "draw", "blackWins"];
export const FORFEITS: BoardScore[] = ["whiteByForfeit", "bothAbsent", "blackByForfeit"];

/** White's and Black's marks. */
export const MARKS: Record<BoardScore, [string, string]> = {
  whiteWins: ["1", "0"],
  draw: ["½", "½"],
  blackWins: ["0", "1"],
  whiteByForfeit: ["+", "−"],
  blackByForfeit: ["−", "+"],
  bothAbsent: ["−", "−"],
};
export const ABSENCE_MARKS = { zero: "0", half: "½", full: "1" };
export const TIE_BREAKS = ["BH/C1", "BH", "BH/C2", "SB", "SB/C1", "DE", "WIN", "WON", "PS", "BPG", "BWG"];

export function scoreText(score: BoardScore): string {
  return isolated(MARKS[score].join(PLAYED.includes(score) ? "–" : "/"));
}

/** 2.5 is "2½". */
export function pointsText(points: number): string {
  return points % 1 === 0.5 ? isolated(`${Math.floor(points) || ""}½`) : String(points);
}

export function timeText(ms: number): string {
  const isToday = new Date(ms).toDateString() === new Date().toDateString();
  return new Date(ms).toLocaleString(locale, {
    dateStyle: isToday ? undefined : "medium",
    timeStyle: "short",
  });
}

export function tieBreakName(code: string): string {
  return optional(`event-tie-break-${code.toLowerCase().replace("/", "-")}`) ?? code;
}

export function describeFormat(format: TournamentFormat, clock: string | null): string {
  const kind =
    format.type === "swiss"
      ? t("event-swiss-of", { rounds: format.rounds })
      : format.type === "arena"
        ? t("event-arena-of", { minutes: format.minutes })
        : t(format.double ? "event-double-round-robin" : "event-format-roundRobin");
  return dotted(kind, clock ?? t("play-no-clock"));
}

export function describeStage({ stage, round, roundsPlanned, settings }: TournamentView): string {
  if (stage === "finished" || !round || settings.format.type === "arena") return t(`event-stage-${stage}`);
  return t("event-round-of", { round: round.number, rounds: roundsPlanned });
}

export function describeBoard({ name }: Hall, { players: [white, black] }: PairingView): string {
  return t("players", { white: name(white), black: name(black) });
}

/** Why two players may not meet, or one may not have the bye. */
export function describeBreach({ name }: Hall, { player, opponent, obstacle }: Breach): string {
  const [one, other] = [name(player), name(opponent ?? 0)];
  switch (obstacle.type) {
    case "rematch":
      return t("event-breach-rematch", { one, other, round: obstacle.round });
    case "keptApart":
      return t("event-breach-kept-apart", { one, other });
    case "colors":
      return t("event-breach-colors", { one, other, color: obstacle.color });
    case "secondBye":
      return t("event-breach-second-bye", { name: one });
  }
}

export function namesOf({ name }: Hall, players: number[]): string {
  return new Intl.ListFormat(locale).format(players.map(name));
}

/** For a `Select`. The prefix keeps the keys in this order. */
export function playerOptions({ name }: Hall, players: number[]): Record<string, string> {
  const byName = players.toSorted((a, b) => name(a).localeCompare(name(b), locale));
  return Object.fromEntries(byName.map((player) => [`+${player}`, name(player)]));
}
