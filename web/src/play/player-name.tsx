import "./player-name.css";
import { realName } from "../app/real-names";
import type { PlayerView } from "../generated";
import { t } from "../i18n";

export function profileLink(name: string): string {
  return `/player/${encodeURIComponent(name)}`;
}

export function Rating({ rating, provisional }: { rating: number; provisional: boolean }) {
  return (
    <span dir="ltr" class="numeric" title={provisional ? t("play-provisional") : undefined}>
      {Math.round(rating)}
      {provisional && "?"}
    </span>
  );
}

export function RatingChange({ change }: { change: number }) {
  const points = Math.round(change);
  return (
    <strong dir="ltr" class={`numeric ${points < 0 ? "bad" : "good"}`}>
      {points < 0 ? "−" : "+"}
      {Math.abs(points)}
    </strong>
  );
}

/** A name with its rating. An account's links to the profile, unless it stands inside another link. */
export function PlayerName({ player, plain }: { player: PlayerView; plain?: boolean }) {
  const { name, kind, rating, provisional } = player;
  return (
    <span class="player-name">
      {kind === "account" && !plain ? (
        <a href={profileLink(name)}>{realName(name)}</a>
      ) : (
        <strong>{realName(name)}</strong>
      )}{" "}
      {rating !== null && <Rating rating={rating} provisional={provisional} />}
    </span>
  );
}
