import "./leaderboard.css";
import { Trophy } from "lucide-preact";
import { Fragment } from "preact";
import { navigate, type PageProps } from "../app/router";
import { useMe } from "../app/session";
import { api, type Leaderboard, type Ranked } from "../generated";
import { useLoad } from "../lib/hooks";
import { profileLink, Rating } from "../play/player-name";
import { Choice } from "../ui/controls";
import { Page } from "../ui/page";
import { Await, Empty } from "../ui/states";
import { words } from "../words/leaderboard";
import { words as terms } from "../words/play";
import { words as profile } from "../words/profile";

export function LeaderboardPage({ query }: PageProps) {
  const boards = useLoad(api.players.leaderboards);
  return (
    <Page title={words.title} intro={words.intro} width="medium">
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
      <Empty icon={Trophy} message={words.empty}>
        <a class="button primary" href="/online">
          {words.play}
        </a>
      </Empty>
    );
  }
  return (
    <>
      <Choice
        class="speed-choice"
        label={profile.speed}
        hideLabel
        options={all.map(({ speed }) => ({ value: speed, label: terms.speeds[speed] }))}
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
          <th>{words.rank}</th>
          <th>{words.player}</th>
          <th class="numeric">{words.games}</th>
          <th class="numeric">{words.rating}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player, index) => (
          <Fragment key={player.name}>
            {player.provisional && !players[index - 1]?.provisional && (
              <tr>
                <td colSpan={4} class="muted small">
                  {words.provisional}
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
                  {player.name}
                </a>{" "}
                {player.name === me?.name && <span class="badge accent">{words.you}</span>}
              </td>
              <td class="numeric muted">{player.games}</td>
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
