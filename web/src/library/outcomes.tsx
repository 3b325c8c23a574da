import "./outcomes.css";
import type { Outcomes } from "../generated";
import { t } from "../i18n";
import { formatPercent } from "../i18n/format";

/** A narrower part of the bar has no room for its number. */
const LEAST_LABELLED = 0.15;

export function gamesOf({ white, draws, black }: Outcomes): number {
  return white + draws + black;
}

/** White's wins, the draws and Black's wins, side by side. */
export function OutcomeBar(outcomes: Outcomes) {
  const share = (count: number) => count / Math.max(1, gamesOf(outcomes));
  const percent = (count: number) => formatPercent(share(count));
  const { white, draws, black } = outcomes;
  const label = t("library-outcomes", {
    white: percent(white),
    draws: percent(draws),
    black: percent(black),
  });
  return (
    <span class="outcome-bar" role="img" aria-label={label}>
      {[white, draws, black].map((count, place) => (
        <span key={place} style={{ flexGrow: count }}>
          {share(count) >= LEAST_LABELLED && percent(count)}
        </span>
      ))}
    </span>
  );
}
