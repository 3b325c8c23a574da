import type { GameQuery } from "../generated";
import { common } from "../words/common";
import { words as terms } from "../words/play";
import { words } from "../words/profile";

export type Filter = Exclude<keyof GameQuery, "cursor">;
export type Filters = Partial<Record<Filter, string>>;

/** The filters that are chosen from a list: each with its label, and the words for its values. */
export const LISTS: [Filter, string, Record<string, string>][] = [
  ["result", words.result, words.outcomes],
  ["color", words.color, common.colors],
  ["speed", words.speed, terms.speeds],
  ["rated", words.kind, { true: terms.rated, false: terms.casual }],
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
