import { CircleAlert } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Imported, ListedGame } from "../../generated";
import { Choice, Field } from "../../ui/controls";
import { words as all } from "../../words/practice";

export type Listing = Extract<Imported, { listed: unknown }>["listed"];

const words = all.importing;
const PAGE = 50;

interface Row {
  index: number;
  title: string;
  detail: string;
  failed: boolean;
}

function rowOf(game: ListedGame, index: number): Row {
  const unnamed = words.game(index + 1);
  if ("failed" in game) return { index, title: unnamed, detail: game.failed, failed: true };
  const [tags, moves] = game.read;
  const { White, Black, Event, Date: date, Result } = Object.fromEntries(tags);
  const title = White || Black ? words.players(White ?? "?", Black ?? "?") : unnamed;
  const detail = [Event, date?.replaceAll(".??", ""), Result, words.length(moves)]
    .filter(Boolean)
    .join(" · ");
  return { index, title, detail, failed: false };
}

/** A file's games to choose from, with those that failed and why. */
export function GameList({
  listing: [games, more],
  onChoose,
}: {
  listing: Listing;
  onChoose(index: number): void;
}) {
  const rows = useMemo(() => games.map(rowOf), [games]);
  const [search, setSearch] = useState("");
  const [failedOnly, setFailedOnly] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const failures = rows.filter((row) => row.failed).length;
  const matching = rows.filter(
    ({ title, detail, failed }) =>
      (failed || !failedOnly) && `${title} ${detail}`.toLowerCase().includes(search.toLowerCase()),
  );
  return (
    <>
      <p role="status">
        {words.found(rows.length, failures)} {more && words.more}
      </p>
      {rows.length > 5 && <Field label={words.search} type="search" value={search} onInput={setSearch} />}
      {failures > 0 && (
        <Choice
          label={words.show}
          hideLabel
          options={[
            { value: false, label: words.all },
            { value: true, label: words.failedOnly },
          ]}
          value={failedOnly}
          onChange={setFailedOnly}
        />
      )}
      <ul class="game-choices">
        {matching.slice(0, shown).map(({ index, title, detail, failed }) => (
          <li key={index}>
            <button type="button" aria-disabled={failed} onClick={() => failed || onChoose(index)}>
              <strong>
                {failed && <CircleAlert class="bad" />} {title}
              </strong>
              <span class={`small ${failed ? "bad" : "muted"}`}>{detail}</span>
            </button>
          </li>
        ))}
        {matching.length === 0 && <li class="muted">{words.noMatch}</li>}
        {matching.length > shown && (
          <li>
            <button type="button" onClick={() => setShown(shown + PAGE)}>
              {words.showMore}
            </button>
          </li>
        )}
      </ul>
    </>
  );
}
