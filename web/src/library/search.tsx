import { SearchX } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { api, type CollectionView, type LibraryPage, type LibrarySearch } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { withQuery } from "../lib/http";
import { Button } from "../ui/button";
import { Field, labels, Select } from "../ui/controls";
import { Section } from "../ui/page";
import { Pager } from "../ui/pager";
import { Empty, Loading, Problem } from "../ui/states";
import { GameList } from "./game-list";
import { gamesOf, OutcomeBar } from "./outcomes";

const USUAL = ["source", "player", "opening"] as const;
const FURTHER = [
  "opponent",
  "color",
  "result",
  "since",
  "until",
  "lowest",
  "highest",
  "material",
  "strongest",
  "fen",
] as const;
const HIGHEST_RATING = 4000;

type Name = (typeof USUAL | typeof FURTHER)[number];
type Filters = Record<Name, string>;

interface SearchProps {
  query: URLSearchParams;
  collections: CollectionView[];
  /** Changes with the collections. */
  stamp: string;
}

/** The search and its page live in the link, so that they survive a visit to one of the games. */
export function Search({ query, collections, stamp }: SearchProps) {
  const filters = Object.fromEntries(
    [...USUAL, ...FURTHER].map((name) => [name, query.get(name) ?? ""]),
  ) as Filters;
  const trail = query.get("pages")?.split("_") ?? [];
  // The server reads and checks each value as the text that it is.
  const request = { ...filters, cursor: trail.at(-1) } as unknown as LibrarySearch;
  const key = `${JSON.stringify(request)} ${stamp}`;
  const found = useLoad(async () => ({ key, page: await api.library.search(request) }), key);
  function show(wanted: Partial<Filters>, pages: string[] = []) {
    navigate(withQuery("/library", { ...wanted, pages: pages.join("_") }), { replace: true });
    if (found.error) found.reload();
  }
  const top = useRef<HTMLDivElement>(null);
  const link = String(query);
  useEffect(() => {
    if (link) top.current?.scrollIntoView({ block: "nearest" });
  }, [link]);
  const isNarrowed = Object.values(filters).some(Boolean);
  const clear = <Button kind="small quiet" label={t("library-clear")} onClick={() => show({})} />;
  const busy = !found.error && found.value?.key !== key;
  return (
    <Section title={t("library-games")} actions={isNarrowed && clear}>
      <div ref={top} class="stack">
        <SearchForm filters={filters} collections={collections} busy={busy} onSearch={show} />
        <Problem message={found.error} />
        {found.value ? <Total {...found.value.page} isNarrowed={isNarrowed} /> : busy && <Loading />}
      </div>
      {found.value && (
        <>
          <GameList games={found.value.page.games} color={request.color || undefined} full />
          <Pager paging={{ trail, setTrail: (pages) => show(filters, pages) }} next={found.value.page.next} />
        </>
      )}
    </Section>
  );
}

function Total({ total, outcomes, isNarrowed }: LibraryPage & { isNarrowed: boolean }) {
  if (total === 0)
    return <Empty icon={SearchX} message={t(isNarrowed ? "library-no-match" : "library-no-games")} />;
  return (
    <div class="library-total">
      <b role="status">{t("count-games", { count: total })}</b>
      {gamesOf(outcomes) > 0 && <OutcomeBar {...outcomes} />}
    </div>
  );
}

interface FormProps extends Pick<SearchProps, "collections"> {
  filters: Filters;
  busy: boolean;
  onSearch(filters: Filters): void;
}

function SearchForm({ filters, collections, busy, onSearch }: FormProps) {
  const [draft, setDraft] = useState(filters);
  const hasFurther = FURTHER.some((name) => filters[name]);
  const [isWide, setWide] = useState(hasFurther);
  useEffect(() => {
    setDraft(filters);
    if (hasFurther) setWide(true);
  }, [JSON.stringify(filters)]);
  const set = (name: Name) => (value: string) => setDraft({ ...draft, [name]: value });
  const typed = (name: Name) => ({ value: draft[name], onInput: set(name) });
  const listed = (name: Name) => ({ value: draft[name], onChange: set(name) });
  const rating = { type: "number", min: 0, max: HIGHEST_RATING } as const;
  const sources = {
    "": t("library-source-all"),
    ...labels(["mine", "here"], (source) => t(`library-source-${source}`)),
    ...Object.fromEntries(collections.map(({ id, name }) => [id, name])),
  };
  const any = { "": t("library-any") };
  function submit(event: Event) {
    event.preventDefault();
    onSearch(draft);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="library-filters">
        <Select
          label={t("library-source")}
          options={sources}
          {...listed("source")}
          value={draft.source in sources ? draft.source : ""}
        />
        <Field label={t("library-player")} type="search" {...typed("player")} />
        <Field
          label={t("library-opening")}
          type="search"
          placeholder={t("library-opening-example")}
          {...typed("opening")}
        />
        {isWide && (
          <>
            <Field label={t("library-opponent")} type="search" {...typed("opponent")} />
            <Select
              label={t("library-color")}
              options={{ ...any, ...labels(["white", "black"], (color) => t("color-name", { color })) }}
              {...listed("color")}
            />
            <Select
              label={t("library-result")}
              options={{
                ...any,
                "1-0": t("library-won", { color: "white" }),
                "1/2-1/2": t("library-drawn"),
                "0-1": t("library-won", { color: "black" }),
              }}
              {...listed("result")}
            />
            <Select
              label={t("library-order")}
              options={{ "": t("library-newest"), true: t("library-strongest") }}
              {...listed("strongest")}
            />
            <Field label={t("library-since")} placeholder="2024-05" {...typed("since")} />
            <Field label={t("library-until")} placeholder="2025" {...typed("until")} />
            <Field label={t("library-lowest")} {...rating} {...typed("lowest")} />
            <Field label={t("library-highest")} {...rating} {...typed("highest")} />
            <Field
              label={t("library-material")}
              placeholder={t("library-material-example")}
              {...typed("material")}
            />
            <Field label={t("library-position")} hint={t("library-position-hint")} {...typed("fen")} />
          </>
        )}
      </div>
      <div class="row">
        <button type="submit" class="button primary" aria-busy={busy}>
          {t("library-search")}
        </button>
        {!isWide && <Button kind="quiet" label={t("library-more-filters")} onClick={() => setWide(true)} />}
      </div>
    </form>
  );
}
