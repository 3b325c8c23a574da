import "./study.css";
import { BookOpenText, LogOut, Plus, Repeat2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate, type PageProps } from "../../app/router";
import { ensurePlayer } from "../../app/session";
import { useOwn } from "../../coach/overview";
import { api, type ListedStudy, type StudyTerms } from "../../generated";
import { t } from "../../i18n";
import { dotted, formatDate } from "../../i18n/format";
import { showExplorer } from "../../library/explorer";
import { Button, IconButton } from "../../ui/button";
import { Field } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Page, Section } from "../../ui/page";
import { Await, Empty } from "../../ui/states";
import { toastFailure } from "../../ui/toasts";
import { studyLink } from "../links";
import { TermsForm, USUAL_RATING } from "./settings";

const SEARCHABLE = 8;

/** `?repertoire=COLOR`, with perhaps `name=` and `moves=`, offers to begin one. */
export function ListPage({ query }: PageProps) {
  const all = useOwn(api.studies.list, []);
  const [creating, setCreating] = useState(query.has("repertoire"));
  const [search, setSearch] = useState("");
  const create = (
    <Button kind="primary" icon={Plus} label={t("study-new")} onClick={() => setCreating(true)} />
  );
  const group = (title: string, list: ListedStudy[]) => {
    const found = list.filter(({ about }) => about.name.toLowerCase().includes(search.toLowerCase()));
    return (
      found.length > 0 && (
        <Section title={title}>
          <ul class="list wrapping">
            {found.map((study) => (
              <Row key={study.about.id} study={study} onLeft={all.reload} />
            ))}
          </ul>
        </Section>
      )
    );
  };
  return (
    <Page title={t("shell-studies")} intro={t("study-intro")} actions={create} width="medium">
      <Await loaded={all}>
        {(list) => (
          <>
            {list.length === 0 && (
              <div class="card">
                <Empty icon={BookOpenText} message={t("study-none")} />
              </div>
            )}
            {list.length > SEARCHABLE && (
              <Field label={t("practice-import-search")} type="search" value={search} onInput={setSearch} />
            )}
            {group(
              t("repertoire-list"),
              list.filter(({ about }) => about.right === "own" && about.repertoire),
            )}
            {group(
              t("study-list-own"),
              list.filter(({ about }) => about.right === "own" && !about.repertoire),
            )}
            {group(
              t("study-list-shared"),
              list.filter(({ about }) => about.right !== "own"),
            )}
          </>
        )}
      </Await>
      {creating && <NewDialog query={query} onClose={() => setCreating(false)} />}
    </Page>
  );
}

function Row({ study: { about, chapters, usedAt, due }, onLeft }: { study: ListedStudy; onLeft(): void }) {
  const { id, name, owner, right, repertoire } = about;
  const leave = () => api.studies.leave(id).then(onLeft, toastFailure);
  return (
    <li>
      <div class="grow">
        <a class="study-name" href={studyLink({ study: id })}>
          {name}
        </a>
        <p class="muted small">
          {dotted(
            repertoire && t("repertoire-of", { color: repertoire.color }),
            right !== "own" && t("study-by", { name: owner }),
            t("study-count-chapters", { count: chapters }),
            formatDate(usedAt),
          )}
        </p>
      </div>
      {repertoire && due > 0 && <span class="badge accent">{t("drill-left", { cards: due })}</span>}
      {repertoire && (
        <Button kind="small" icon={Repeat2} label={t("repertoire-drill")} href={`/study/${id}/drill`} />
      )}
      {right !== "own" && <IconButton icon={LogOut} label={t("study-leave", { name })} onClick={leave} />}
    </li>
  );
}

function NewDialog({ query, onClose }: Pick<PageProps, "query"> & { onClose(): void }) {
  const color = (["white", "black"] as const).find((it) => it === query.get("repertoire"));
  const first = { name: query.get("name") ?? "", repertoire: color ? { color, rating: USUAL_RATING } : null };
  async function create(terms: StudyTerms) {
    await ensurePlayer();
    const study = await api.studies.create({ terms, moves: query.get("moves")?.split(" ") ?? [] });
    if (terms.repertoire) showExplorer();
    // Back must not lead to the offer again.
    navigate(studyLink({ study }), { replace: query.has("repertoire") });
  }
  return (
    <Dialog title={t("study-new")} onClose={onClose}>
      <TermsForm first={first} action={t("study-create")} onSubmit={create} />
    </Dialog>
  );
}
