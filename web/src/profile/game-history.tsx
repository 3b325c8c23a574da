import "../play/past-games.css";
import { Download, ScrollText } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { Diagram } from "../board/diagram";
import { opposite } from "../board/placement";
import { describeEnd } from "../game/outcome";
import type { GamePage, GameQuery, PastGame } from "../generated";
import { useLoad } from "../lib/hooks";
import { http, withQuery } from "../lib/http";
import { PlayerName, profileLink, RatingChange } from "../play/player-name";
import { describeTerms } from "../play/summary";
import { Field, Select } from "../ui/controls";
import { Section } from "../ui/page";
import { Pager, usePaging } from "../ui/pager";
import { Await, Empty } from "../ui/states";
import { common, date } from "../words/common";
import { words as terms } from "../words/play";
import { words } from "../words/profile";

type Filter = Exclude<keyof GameQuery, "cursor">;

const LISTS: [Filter, string, Record<string, string>][] = [
  ["result", words.result, words.outcomes],
  ["color", words.color, common.colors],
  ["speed", words.speed, terms.speeds],
  ["rated", words.kind, { true: terms.rated, false: terms.casual }],
];

const FILTERS = ["opponent", ...LISTS.map(([key]) => key)];

interface HistoryProps {
  name: string;
  /** Whether there is any game to search for. */
  played: boolean;
  query: URLSearchParams;
}

/** A player's finished games. The search lives in the link, so that it survives a visit to one of them. */
export function GameHistory({ name, played, query }: HistoryProps) {
  const [filters, setFilters] = useState(() =>
    Object.fromEntries(FILTERS.map((key) => [key, query.get(key) ?? ""])),
  );
  const search = withQuery("", filters);
  const paging = usePaging(search);
  const page = useLoad(
    () => http.get<GamePage>(`/app/users/${name}/games`, { ...filters, cursor: paging.cursor }),
    `${search} ${paging.cursor}`,
  );
  function set(key: Filter, value: string) {
    const changed = { ...filters, [key]: value.trim() };
    setFilters(changed);
    navigate(withQuery(profileLink(name), changed), { replace: true });
  }
  const any = Boolean(page.value?.games.length);
  const download = (
    <a class="button small" href={`/app/users/${name}/pgn${search}`} download>
      <Download />
      {words.download}
    </a>
  );
  return (
    <Section title={words.history} actions={any && download}>
      {played && (
        <div class="game-filters">
          <Field
            label={words.opponent}
            type="search"
            placeholder={words.opponentExample}
            value={filters.opponent ?? ""}
            onInput={(text) => set("opponent", text)}
          />
          {LISTS.map(([key, label, options]) => (
            <Select
              key={key}
              label={label}
              options={{ "": words.any, ...options }}
              value={filters[key] ?? ""}
              onChange={(value) => set(key, value)}
            />
          ))}
        </div>
      )}
      <Await loaded={page}>
        {({ games, next }) => (
          <>
            {games.length === 0 && (
              <Empty icon={ScrollText} message={search ? words.noMatch : words.noGames} />
            )}
            <ul class="past-games">
              {games.map((game) => (
                <GameRow key={game.info.id} {...game} />
              ))}
            </ul>
            <Pager paging={paging} next={next} />
          </>
        )}
      </Await>
    </Section>
  );
}

function GameRow({ info, color, end, plies, fen }: PastGame) {
  const result = end.winner ? (end.winner === color ? "win" : "loss") : "draw";
  const change = end.ratingChange?.[color];
  return (
    <li>
      <a href={`/game/${info.id}`}>
        <Diagram fen={fen} orientation={color} />
        <div class="grow">
          <PlayerName player={info.players[opposite(color)]} plain />
          <p class="row">
            <span class={`badge ${{ win: "good", draw: "", loss: "bad" }[result]}`}>
              {words.outcomes[result]}
            </span>
            {change !== undefined && <RatingChange change={change} />}
            <span class="small">{describeEnd(end, color).cause}</span>
          </p>
          <p class="muted small">
            {describeTerms(info)} · {words.moves(Math.ceil(plies / 2))}
          </p>
          <p class="muted small">{date(info.createdAt)}</p>
        </div>
      </a>
      {plies > 0 && (
        <a class="button small" href={`/game/${info.id}/review`}>
          {words.review}
        </a>
      )}
    </li>
  );
}
