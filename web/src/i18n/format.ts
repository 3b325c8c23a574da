import { direction, locale } from "./language";

export const formatNumber = new Intl.NumberFormat(locale).format;

/** 0.5 is "50%". */
export const formatPercent = new Intl.NumberFormat(locale, { style: "percent" }).format;

/** "25 Dec 2026". */
export function formatDate(ms: number): string {
  return new Date(ms).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** The same for a day as `2026-12-25`, of which only the year or the month may be known. */
export function formatDay(day: string): string {
  const [year, month, date] = day.split("-");
  if (!month) return year ?? "";
  const parts = { year: "numeric", month: "short", day: date ? "numeric" : undefined } as const;
  return new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** "25 Dec 2026, 14:05". */
export function formatMoment(ms: number): string {
  return new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

const lists = new Intl.ListFormat(locale, { type: "unit", style: "short" });

/** "a1, b2, c3". */
export function formatList(items: readonly string[]): string {
  return lists.format(items);
}

/** "in 5 hours", "in 3 days": roughly when `ms` will have passed. */
export function fromNow(ms: number): string {
  const [hours, times] = [ms / 3_600_000, new Intl.RelativeTimeFormat(locale)];
  if (hours < 1) return times.format(Math.max(1, Math.round(hours * 60)), "minute");
  return hours < 16 ? times.format(Math.round(hours), "hour") : times.format(Math.round(hours / 24), "day");
}

/** Facts on one line, without those that are missing. */
export function dotted(...parts: (string | number | false | null | undefined)[]): string {
  return parts.filter(Boolean).map(String).map(isolated).join(" · ");
}

/** Keeps its own order on a page that runs from the right, where "10+0" would turn round. */
export function isolated(text: string): string {
  if (direction === "ltr") return text;
  // Left to choose, a browser would overlook the letters of a message's arguments, which are isolated themselves.
  // A date has no letters, but the mark U+200F.
  const opening = /[\p{Script=Arabic}\p{Script=Hebrew}\u200f]/u.test(text) ? "\u2067" : "\u2066";
  return `${opening}${text}\u2069`;
}

/** "Friday 25 December". */
export function formatWeekday(ms: number): string {
  return new Date(ms).toLocaleDateString(locale, { weekday: "long", day: "numeric", month: "long" });
}
