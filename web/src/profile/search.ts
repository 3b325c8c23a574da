import type { GameQuery } from "../generated";
import { t } from "../i18n";
import { labels } from "../ui/controls";

export type Filter = Exclude<keyof GameQuery, "cursor">;
export type Filters = Partial<Record<Filter, string>>;

const SPEEDS = ["ultraBullet", "bullet", "blitz", "rapid", "classical", "correspondence"] as const;

/** The filters that are chosen from a list: each with its label, and the words for its values. */
export const LISTS: [Filter, string, Record<string, string>][] = [
  ["result", t("profile-result"), labels(["win", "draw", "loss"], (result) => t(`outcome-${result}`))],
  ["color", t("profile-color"), labels(["white", "black"], (color) => t("color-name", { color }))],
  ["speed", t("profile-speed"), labels(SPEEDS, (speed) => t(`speed-${speed}`))],
  ["rated", t("profile-kind"), { true: t("play-rated"), false: t("play-casual") }],
];

/** The search in a link, which may be typed by hand: a value goes by its name or its words, in any letter case. */
export function readFilters(query: URLSearchParams): Filters {
  const filters: Filters = { opponent: query.get("opponent") ?? "" };
  for (const [key, , options] of LISTS) {
    const given = query.get(key)?.trim().toLowerCase();
    filters[key] = Object.entries(options).find((names) =>
      names.some((name) => name.toLowerCase() === given),
    )?.[0];
  }
  return filters;
}
