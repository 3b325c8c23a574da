import "./library.css";
import { Upload } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { PageProps } from "../app/router";
import { useMe } from "../app/session";
import { api, type LibraryOverview } from "../generated";
import { t } from "../i18n";
import { useLoad, useTimeout } from "../lib/hooks";
import { useIncoming } from "../lib/use-incoming";
import { Button } from "../ui/button";
import { Page } from "../ui/page";
import { Await, Problem } from "../ui/states";
import { AddDialog } from "./add-dialog";
import { Collections } from "./collections";
import { Imports } from "./imports";
import { OwnOpenings } from "./own-openings";
import { Search } from "./search";

const POLL_MS = 1000;

export function LibraryPage({ query }: PageProps) {
  const loaded = useLoad(api.library.overview, useMe()?.id);
  // A look at the progress that fails must not take the page away.
  const last = useRef<LibraryOverview | undefined>(undefined);
  const overview = loaded.value ?? last.current;
  last.current = overview;
  const isImporting = Boolean(overview?.imports.some(({ state }) => state !== "done"));
  useTimeout(overview && (isImporting || loaded.error) ? POLL_MS : false, loaded.reload);
  // The games are not searched anew for each batch that an import adds.
  const stamp = useRef("");
  if (!overview?.imports.some(({ state }) => state === "waiting"))
    stamp.current = JSON.stringify(overview?.collections);

  const [adding, setAdding] = useState<{ source?: Blob }>();
  useIncoming((source) => setAdding({ source }));
  const add = <Button kind="primary" icon={Upload} label={t("library-add")} onClick={() => setAdding({})} />;
  return (
    <Page title={t("library-title")} intro={t("library-intro")} actions={add}>
      {overview ? (
        <>
          <Problem message={loaded.error} />
          <Imports imports={overview.imports} onChange={loaded.reload} />
          <div class="library">
            <div class="stack">
              <OwnOpenings stamp={stamp.current} />
              <Collections overview={overview} onChange={loaded.reload} />
            </div>
            <Search query={query} collections={overview.collections} stamp={stamp.current} />
          </div>
          {adding && (
            <AddDialog
              overview={overview}
              {...adding}
              onBegun={loaded.reload}
              onClose={() => setAdding(undefined)}
            />
          )}
        </>
      ) : (
        <Await loaded={loaded}>{() => null}</Await>
      )}
    </Page>
  );
}
