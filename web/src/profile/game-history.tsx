import "../play/past-games.css";
import { Download, ScrollText } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { Diagram } from "../board/diagram";
import { opposite } from "../board/placement";
import { describeEnd } from "../game/outcome";
import { api, type GameQuery, type PastGame } from "../generated";
import { t } from "../i18n";
import { dotted, formatDate } from "../i18n/format";
import { useLoad } from "../lib/hooks";
import { withQuery } from "../lib/http";
import { PlayerName, profileLink, RatingChange } from "../play/player-name";
import { describeTerms } from "../play/summary";
import { Button } from "../ui/button";
import { Field, Select } from "../ui/controls";
import { Section } from "../ui/page";
import { Pager } from "../ui/pager";
import { Await, Empty } from "../ui/states";
import { type Filter, type Filters, LISTS, readFilters } from "./search";

interface HistoryProps {
  name: string;
  /** Whether there is any game to search for. */
  played: boolean;
  query: URLSearchParams;
}

/** A player's finished games. The search and its page live in the link, so that they survive a visit to one of them. */
export function GameHistory({ name, played, query }: HistoryProps) {
  const [filters, setFilters] = useState(() => readFilters(query));
  const [trail, setTrail] = useState(() => query.get("pages")?.split("_") ?? []);
  const search = withQuery("", filters);
  const cursor = trail.at(-1);
  const page = useLoad(
    () => api.players.games(name, { ...(filters as GameQuery), cursor }),
    `${search} ${cursor}`,
  );
  function show(wanted: Filters, pages: string[]) {
    setFilters(wanted);
    setTrail(pages);
    navigate(withQuery(profileLink(name), { ...wanted, pages: pages.join("_") }), { replace: true });
  }
  const set = (key: Filter, value: string) => show({ ...filters, [key]: value }, []);
  const paging = { trail, setTrail: (pages: string[]) => show(filters, pages) };
  const any = Boolean(page.value?.games.length);
  const download = (
    <Button
      kind="small"
      icon={Download}
      label={t("profile-download")}
      href={api.players.pgn(name, filters as GameQuery)}
      download
    />
  );
  return (
    <Section title={t("profile-history")} actions={any && download}>
      {played && (
        <div class="game-filters">
          <Field
            label={t("profile-opponent")}
            type="search"
            placeholder={t("profile-opponent-example")}
            value={filters.opponent ?? ""}
            onInput={(text) => set("opponent", text)}
          />
          {LISTS.map(([key, label, options]) => (
            <Select
              key={key}
              label={label}
              options={{ "": t("profile-any"), ...options }}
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
              <Empty
                icon={ScrollText}
                message={
                  next ? t("profile-no-match-yet") : search ? t("profile-no-match") : t("profile-no-games")
                }
              />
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
  const link = useRef<HTMLAnchorElement>(null);
  // The list loads too late for the browser to find its own way back to where it was left.
  const markPlace = () => history.replaceState({ ...history.state, openedGame: info.id }, "");
  useEffect(() => {
    if (history.state?.openedGame !== info.id) return;
    history.replaceState({ ...history.state, openedGame: undefined }, "");
    link.current?.scrollIntoView({ block: "center" });
    link.current?.focus({ preventScroll: true });
  }, []);
  return (
    <li>
      <a ref={link} onClick={markPlace} href={`/game/${info.id}`}>
        <Diagram fen={fen} orientation={color} />
        <div class="grow">
          <PlayerName player={info.players[opposite(color)]} plain />
          <p class="row">
            <span class={`badge ${{ win: "good", draw: "", loss: "bad" }[result]}`}>
              {t(`outcome-${result}`)}
            </span>
            {change !== undefined && <RatingChange change={change} />}
            <span class="small">{describeEnd(end, color).cause}</span>
          </p>
          <p class="muted small">
            {dotted(describeTerms(info), t("count-moves", { count: Math.ceil(plies / 2) }))}
          </p>
          <p class="muted small">{formatDate(info.createdAt)}</p>
        </div>
      </a>
      {plies > 0 && (
        <Button
          kind="small"
          label={t("profile-review")}
          onClick={markPlace}
          href={`/game/${info.id}/review`}
        />
      )}
    </li>
  );
}
