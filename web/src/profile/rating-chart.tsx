import { useState } from "preact/hooks";
import type { RatingHistory } from "../generated";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { pointedStep } from "../ui/charts";
import { gridLines } from "./chart-scale";

/** The rating game by game. Games are evenly spaced, since a club plays many on one evening and none for a week. */
export function RatingChart({ speed, start, points: games }: RatingHistory) {
  const points = [{ at: games[0]?.at ?? 0, rating: start }, ...games];
  const [pointed, setPointed] = useState<number>();
  const index = pointed ?? points.length - 1;
  const [first, last, current] = [points[0], points.at(-1), points[index]];
  if (!first || !last || !current) return null;

  const lines = gridLines(points.map(({ rating }) => rating));
  const [low, high] = [Math.min(...lines), Math.max(...lines)];
  const x = (game: number) => (100 * game) / games.length;
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const path = `M0 ${y(first.rating)} ${points.map(({ rating }, game) => `L${x(game)} ${y(rating)}`).join(" ")}`;

  const summary = t("profile-chart", {
    speed: t(`speed-${speed}`),
    first: String(Math.round(first.rating)),
    last: String(Math.round(last.rating)),
    games: games.length,
  });
  return (
    <div
      class="chart"
      role="img"
      aria-label={summary}
      onPointerMove={(event) => setPointed(pointedStep(event, games.length))}
      onPointerLeave={() => setPointed(undefined)}
    >
      {lines.map((rating) => (
        <div key={rating} class="chart-line" style={{ top: `${y(rating)}%` }}>
          <span>{rating}</span>
        </div>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="chart-area" d={`${path} V100 H0 Z`} />
        <path class="chart-curve" d={path} />
      </svg>
      <div class="chart-dot" style={{ left: `${x(index)}%`, top: `${y(current.rating)}%` }}>
        {pointed !== undefined && (
          <span class="chart-tip" style={{ translate: `-${x(index)}%` }}>
            <strong>{Math.round(current.rating)}</strong>{" "}
            {index === 0 ? t("profile-start") : <bdi>{formatDate(current.at)}</bdi>}
          </span>
        )}
      </div>
      <div class="chart-dates">
        <bdi>{formatDate(first.at)}</bdi>
        <bdi>{formatDate(last.at)}</bdi>
      </div>
    </div>
  );
}
