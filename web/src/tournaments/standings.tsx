import { Flame } from "lucide-preact";
import type { ArenaGame } from "../generated";
import { t } from "../i18n";
import { formatNumber } from "../i18n/format";
import { pointsText, tieBreakName } from "./describe";
import type { HallProps } from "./hall";

interface StandingsProps extends HallProps {
  /** Makes the names buttons. */
  onChoose?(player: number): void;
  /** Picks the lines to show. */
  part?<T>(lines: T[]): T[];
}

export function Standings({ hall, onChoose, part = (lines) => lines }: StandingsProps) {
  const { view, isArena } = hall;
  const { standings, arena, tieBreaks, roundsComplete } = view;
  const start = (rank: number, player: number) => (
    <>
      <td class="muted">{isArena || roundsComplete > 0 ? rank : ""}</td>
      <th scope="row">
        <Name hall={hall} player={player} onChoose={onChoose} />
      </th>
    </>
  );
  const own = (player: number) => (player === view.you ? "own" : "");
  return (
    <table class="table event-table">
      {!isArena && <caption>{t("event-standings-after", { round: roundsComplete })}</caption>}
      <thead>
        <tr>
          <th class="narrow">{t("event-rank")}</th>
          <th>{t("event-player")}</th>
          {isArena && <th class="numeric minor">{t("event-games")}</th>}
          <th class="numeric">{t("event-points")}</th>
          {tieBreaks.map((code, place) => (
            <th key={place} class={place > 0 ? "numeric minor" : "numeric"}>
              <abbr title={tieBreakName(code)}>{code}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {part(standings).map(({ player, rank, points, tieBreaks: values }) => (
          <tr key={player} class={own(player)}>
            {start(rank, player)}
            <td class="numeric points">{pointsText(points)}</td>
            {values.map((value, place) => (
              <td key={place} class={place > 0 ? "numeric muted minor" : "numeric muted"}>
                {formatNumber(value)}
              </td>
            ))}
          </tr>
        ))}
        {part(arena).map(({ player, rank, score, isOnFire, sheet }) => (
          <tr key={player} class={own(player)}>
            {start(rank, player)}
            <td class="numeric minor">
              {sheet.map((game) => (
                <SheetMark key={game.pairing} game={game} />
              ))}
            </td>
            <td class="numeric points">
              {isOnFire && view.stage === "running" && (
                <Flame class="on-fire" role="img" aria-label={t("event-on-fire")} />
              )}
              {score}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Name({
  hall,
  player,
  onChoose,
}: Pick<StandingsProps, "hall" | "onChoose"> & { player: number }) {
  const { name, rating, isWithdrawn } = hall.view.players[player - 1] ?? {};
  return (
    <>
      {onChoose ? (
        <button type="button" class="event-name" onClick={() => onChoose(player)}>
          {name}
        </button>
      ) : (
        name
      )}{" "}
      <span class="muted small">{rating}</span>{" "}
      {isWithdrawn && <span class="badge">{t(hall.isArena ? "event-paused" : "event-withdrawn")}</span>}
    </>
  );
}

export function SheetMark({ game: { points, mark, isDoubled, isBerserk } }: { game: ArenaGame }) {
  return (
    <span
      class={`sheet-mark ${isDoubled ? "doubled" : mark}`}
      title={isBerserk ? t("event-berserk") : undefined}
      data-berserk={isBerserk || undefined}
    >
      {points}
    </span>
  );
}
