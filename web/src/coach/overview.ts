import { useMe } from "../app/session";
import { api, type CardTally, type CoachOverview } from "../generated";
import { t } from "../i18n";
import { fromNow } from "../i18n/format";
import { type Loaded, useLoad } from "../lib/hooks";

export const NO_CARDS = { all: 0, due: 0, nextInMs: null };

/** Loads what belongs to the player at this browser. A visitor who has never played has `nothing`. */
export function useOwn<T>(load: () => Promise<T>, nothing: T, key = ""): Loaded<T> {
  const me = useMe();
  return useLoad(async () => (me ? load() : nothing), `${me?.name} ${key}`);
}

export function useOverview(): Loaded<CoachOverview> {
  const nothing = { cards: NO_CARDS, reviews: { all: 0, reviewed: 0, queued: 0 }, weaknesses: [] };
  return useOwn(api.coach.overview, nothing);
}

/** Why there is nothing to drill. */
export function describeRest({ all, nextInMs }: CardTally): string {
  return all > 0 && nextInMs !== null
    ? t("coach-nothing-due", { when: fromNow(nextInMs) })
    : t("coach-no-cards");
}
