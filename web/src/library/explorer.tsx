import "./explorer.css";
import { BookOpen } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useMe } from "../app/session";
import { opposite } from "../board/placement";
import {
  api,
  type CollectionView,
  type Color,
  type ExplorerQuery,
  type ExplorerView,
  type LegalMove,
  type Variant,
} from "../generated";
import { t } from "../i18n";
import { formatNumber } from "../i18n/format";
import { writeMoves } from "../i18n/notation";
import { useKeys, useLoad } from "../lib/hooks";
import { withQuery } from "../lib/http";
import { createSavedStore, useStore } from "../lib/store";
import { Button, IconButton } from "../ui/button";
import { GameList } from "./game-list";
import { gamesOf, OutcomeBar } from "./outcomes";

const SHIPPED = ["masters", "amateurs"] as const;
const GATHERED = ["mine", "player", "here"] as const;

const settings = createSavedStore("explorer", { on: false, source: "masters", player: "" });
const change = (some: Partial<ReturnType<typeof settings.get>>) =>
  settings.set({ ...settings.get(), ...some });

export function showExplorer(source = "masters"): void {
  change({ on: true, source });
}

export function ExplorerButton() {
  const { on } = useStore(settings);
  const toggle = () => change({ on: !on });
  useKeys({ o: toggle });
  return (
    <IconButton icon={BookOpen} label={t("explorer-title")} shortcut="o" pressed={on} onClick={toggle} />
  );
}

interface ExplorerProps {
  fen: string;
  variant?: Variant;
  /** The viewer's side. Their own games are shown with it, and an opponent's with the other. */
  color: Color;
  /** The game's next move, in UCI. */
  played?: string;
  onPlay(move: LegalMove): void;
}

/** The panel, while its button is pressed. */
export function Explorer(props: ExplorerProps) {
  return useStore(settings).on ? <ExplorerPanel {...props} /> : null;
}

export function ExplorerPanel({ fen, variant, color: near, ...moves }: ExplorerProps) {
  const chosen = useStore(settings);
  const collections = useLoad(api.library.overview, useMe()?.id).value?.collections;
  const sources = sourceNames(collections ?? []);
  // A collection may have been deleted since it was chosen.
  const source = !collections || chosen.source in sources ? chosen.source : "masters";
  const [turned, setTurned] = useState(false);
  useEffect(() => setTurned(false), [near, source]);
  const hasSide = source === "mine" || source === "player";
  const color = turned === (source === "player") ? near : opposite(near);
  const player = source === "player" ? chosen.player : undefined;
  const query = {
    fen,
    variant,
    source: player === undefined ? source : "all",
    player,
    color: hasSide ? color : undefined,
  };
  return (
    <section class="opening-explorer" aria-label={t("explorer-title")}>
      <div class="bar small">
        <select
          aria-label={t("explorer-source")}
          value={source}
          onChange={(event) => change({ source: event.currentTarget.value })}
        >
          {Object.entries(sources).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        {player !== undefined && <PlayerField name={player} />}
        {hasSide && (
          <select aria-label={t("library-color")} value={color} onChange={() => setTurned(!turned)}>
            {(["white", "black"] as const).map((color) => (
              <option key={color} value={color}>
                {t("library-as", { color })}
              </option>
            ))}
          </select>
        )}
      </div>
      {player === "" ? (
        <p class="explorer-answer muted small">{t("explorer-name-player")}</p>
      ) : (
        <Answer query={query} near={near} {...moves} />
      )}
    </section>
  );
}

function sourceNames(collections: CollectionView[]): Record<string, string> {
  return Object.fromEntries([
    ...[...SHIPPED, ...GATHERED].map((source) => [source, t(`library-source-${source}`)]),
    ...collections.map(({ id, name }) => [id, name]),
  ]);
}

/** Finding a player's games reads every collection, so it waits for the whole name. */
function PlayerField({ name }: { name: string }) {
  const [typed, setTyped] = useState(name);
  return (
    <input
      class="grow"
      type="search"
      aria-label={t("library-player")}
      placeholder={t("library-player")}
      autocapitalize="off"
      spellcheck={false}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => change({ player: event.currentTarget.value.trim() })}
    />
  );
}

type MoveProps = Pick<ExplorerProps, "played" | "onPlay">;

function Answer({ query, near, played, onPlay }: MoveProps & { query: ExplorerQuery; near: Color }) {
  const key = JSON.stringify(query);
  const { value, error, reload } = useLoad(
    async () => ({ key, answer: await api.library.explore(query) }),
    key,
  );
  const shipped = SHIPPED.find((source) => source === query.source);
  const found = value && "found" in value.answer ? value.answer.found : undefined;
  const refusal = error ?? (value && "withheld" in value.answer ? value.answer.withheld : undefined);
  // The last position's moves stay in view until the next have come, but they cannot be played.
  const isStale = !error && value?.key !== key;
  const { source, player, color, fen } = query;
  // Whoever walks the moves by keyboard goes on at the next position's first.
  const [box, byKeyboard] = [useRef<HTMLDivElement>(null), useRef(false)];
  useEffect(() => {
    if (byKeyboard.current) box.current?.querySelector("button")?.focus({ preventScroll: true });
    byKeyboard.current = false;
  }, [value?.key]);
  function play(move: LegalMove) {
    if (isStale) return;
    byKeyboard.current = Boolean(box.current?.querySelector(":focus-visible"));
    onPlay(move);
  }
  return (
    <div ref={box} class="explorer-answer small" key={value?.key} aria-busy={isStale}>
      {refusal && <p class="muted">{refusal}</p>}
      {error && <Button kind="small" label={t("retry")} onClick={reload} />}
      {found && gamesOf(found.total) === 0 && (
        <p class="muted">{t(shipped ? "explorer-rare" : "explorer-none")}</p>
      )}
      {found && gamesOf(found.total) > 0 && <Moves {...found} played={played} onPlay={play} />}
      {found && found.games.length > 0 && (
        <>
          <GameList games={found.games} color={near} />
          <a href={withQuery("/library", { source, player, color, fen })}>{t("explorer-all-games")}</a>
        </>
      )}
      {found && shipped && <p class="muted">{t(`explorer-credit-${shipped}`)}</p>}
    </div>
  );
}

function Moves({ total, moves, played, onPlay }: ExplorerView & MoveProps) {
  return (
    <ul>
      {moves.map(([move, outcomes]) => (
        <li key={move.uci}>
          <button
            type="button"
            class="flat explorer-move"
            aria-current={move.uci === played}
            title={outcomes.rating ? t("explorer-rating", { rating: String(outcomes.rating) }) : undefined}
            onClick={() => onPlay(move)}
          >
            <b class="notation">{writeMoves(move.san)}</b>{" "}
            <span class="numeric">{formatNumber(gamesOf(outcomes))}</span> <OutcomeBar {...outcomes} />
          </button>
        </li>
      ))}
      <li class="explorer-move">
        <span>{t("explorer-total")}</span> <span class="numeric">{formatNumber(gamesOf(total))}</span>{" "}
        <OutcomeBar {...total} />
      </li>
    </ul>
  );
}
