import { CircleAlert } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Imported, ListedGame } from "../../generated";
import { t } from "../../i18n";
import { dotted } from "../../i18n/format";
import { Choice, Field } from "../../ui/controls";
import { ChoiceList } from "../choice-list";

export type Listing = Extract<Imported, { listed: unknown }>["listed"];

interface Row {
  index: number;
  title: string;
  detail: string;
  failed: boolean;
}

function rowOf(game: ListedGame, index: number): Row {
  const unnamed = t("practice-import-game", { number: index + 1 });
  if ("failed" in game) return { index, title: unnamed, detail: game.failed, failed: true };
  const [tags, moves] = game.read;
  const { White, Black, Event, Date: date, Result } = Object.fromEntries(tags);
  const title = White || Black ? t("players", { white: White ?? "?", black: Black ?? "?" }) : unnamed;
  const detail = dotted(Event, date?.replaceAll(".??", ""), Result, t("count-moves", { count: moves }));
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
  const failures = rows.filter((row) => row.failed).length;
  const matching = rows.filter(
    ({ title, detail, failed }) =>
      (failed || !failedOnly) && `${title} ${detail}`.toLowerCase().includes(search.toLowerCase()),
  );
  const choice = ({ index, title, detail, failed }: Row) => (
    <li key={index}>
      <button type="button" class="flat" aria-disabled={failed} onClick={() => failed || onChoose(index)}>
        <strong>
          {failed && <CircleAlert class="bad" />} {title}
        </strong>
        <span class={`small ${failed ? "bad" : "muted"}`}>{detail}</span>
      </button>
    </li>
  );
  return (
    <>
      <p role="status">
        {t(failures > 0 ? "practice-import-found-failed" : "practice-import-found", {
          count: rows.length,
          failed: failures,
        })}{" "}
        {more && t("practice-import-more")}
      </p>
      {rows.length > 5 && (
        <Field label={t("practice-import-search")} type="search" value={search} onInput={setSearch} />
      )}
      {failures > 0 && (
        <Choice
          label={t("practice-import-show")}
          hideLabel
          options={[
            { value: false, label: t("practice-import-all") },
            { value: true, label: t("practice-import-failed-only") },
          ]}
          value={failedOnly}
          onChange={setFailedOnly}
        />
      )}
      <ChoiceList rows={matching.map(choice)} />
      {matching.length === 0 && <p class="muted">{t("practice-import-no-match")}</p>}
    </>
  );
}
