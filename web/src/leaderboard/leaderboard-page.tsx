import "./leaderboard.css";
import { Trophy } from "lucide-preact";
import { Fragment } from "preact";
import { realName } from "../app/real-names";
import { navigate, type PageProps } from "../app/router";
import { useMe } from "../app/session";
import { api, type Leaderboard, type Ranked } from "../generated";
import { t } from "../i18n";
import { formatNumber } from "../i18n/format";
import { useLoad } from "../lib/hooks";
import { profileLink, Rating } from "../play/player-name";
import { Button } from "../ui/button";
import { Choice } from "../ui/controls";
import { Page } from "../ui/page";
import { Await, Empty } from "../ui/states";

export function LeaderboardPage({ query }: PageProps) {
  const boards = useLoad(api.players.leaderboards);
  return (
    <Page title={t("leaderboard-title")} intro={t("leaderboard-intro")} width="medium">
      <div class="card stack">
        <Await loaded={boards}>{(all) => <Boards all={all} wanted={query.get("speed")} />}</Await>
      </div>
    </Page>
  );
}

function Boards({ all, wanted }: { all: Leaderboard[]; wanted: string | null }) {
  const busiest = all.toSorted((a, b) => b.players.length - a.players.length)[0];
  const shown = all.find(({ speed }) => speed.toLowerCase() === wanted?.toLowerCase()) ?? busiest;
  if (!shown) {
    return (
      <Empty icon={Trophy} message={t("leaderboard-empty")}>
        <Button kind="primary" label={t("leaderboard-play")} href="/online" />
      </Empty>
    );
  }
  return (
    <>
      <Choice
        class="speed-choice"
        label={t("profile-speed")}
        hideLabel
        options={all.map(({ speed }) => ({ value: speed, label: t(`speed-${speed}`) }))}
        value={shown.speed}
        onChange={(speed) => navigate(`/leaderboard?speed=${speed}`, { replace: true })}
      />
      <Ranking players={shown.players} />
    </>
  );
}

function Ranking({ players }: { players: Ranked[] }) {
  const me = useMe();
  return (
    <table class="table ranking">
      <thead>
        <tr>
          <th>{t("leaderboard-rank")}</th>
          <th>{t("leaderboard-player")}</th>
          <th class="numeric">{t("leaderboard-games")}</th>
          <th class="numeric">{t("leaderboard-rating")}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player, index) => (
          <Fragment key={player.name}>
            {player.provisional && !players[index - 1]?.provisional && (
              <tr>
                <td colSpan={4} class="muted small">
                  {t("leaderboard-provisional")}
                </td>
              </tr>
            )}
            <tr>
              <td>
                <span class="rank" data-rank={index + 1}>
                  {index + 1}
                </span>
              </td>
              <td>
                <a class="player-name" href={profileLink(player.name)}>
                  {realName(player.name)}
                </a>{" "}
                {player.name === me?.name && <span class="badge accent">{t("leaderboard-you")}</span>}
              </td>
              <td class="numeric muted">{formatNumber(player.games)}</td>
              <td class="numeric">
                <strong>
                  <Rating {...player} />
                </strong>
              </td>
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
