import { ArrowUp, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type ChapterChange, type StudyChapter } from "../../generated";
import { t } from "../../i18n";
import { createQueue } from "../../lib/async";
import { messageOf } from "../../lib/http";
import { Button, IconButton } from "../../ui/button";
import { Field } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { Problem } from "../../ui/states";
import { findOwner } from "../edits";
import { chooseChapter } from "./heading";
import { chapterName, useRoom } from "./room";

/** A name is saved as its field is left, which may be by a press that makes the next change. */
const inTurn = createQueue();

/** Adding, naming, ordering and removing. The socket brings each change back. */
export function ChaptersDialog({ onClose }: { onClose(): void }) {
  const { here } = useRoom();
  const [name, setName] = useState("");
  const [error, setError] = useState<string>();
  if (!here) return null;
  const change = (id: string, change: ChapterChange) =>
    inTurn(() => findOwner().then(() => api.studies.changeChapter(id, change))).then(
      () => setError(undefined),
      (failure) => setError(messageOf(failure)),
    );
  const add = () =>
    findOwner()
      .then(() => api.studies.addChapter(here.about.id, { name }))
      .then(chooseChapter)
      .then(onClose);
  const row = ({ id, name }: StudyChapter, index: number) => (
    <li key={id}>
      <input
        key={name}
        class="input grow"
        aria-label={t("study-chapter-name-of", { number: index + 1 })}
        placeholder={t("study-chapter-number", { number: index + 1 })}
        defaultValue={name}
        onChange={(event) => change(id, { type: "rename", name: event.currentTarget.value })}
      />
      <IconButton
        icon={ArrowUp}
        label={t("study-chapter-up", { name: chapterName(here, id) })}
        disabled={index === 0}
        onClick={() => change(id, { type: "moveUp" })}
        repeats
      />
      <IconButton
        icon={Trash2}
        label={t("study-chapter-remove", { name: chapterName(here, id) })}
        disabled={here.chapters.length === 1}
        onClick={() => change(id, { type: "remove" })}
      />
    </li>
  );
  const removedRow = ({ id, name }: StudyChapter) => (
    <li key={id}>
      <span class="grow">{name || t("study-chapter-unnamed")}</span>
      <Button kind="small" label={t("study-bring-back")} onClick={() => change(id, { type: "bringBack" })} />
      {here.about.right === "own" && (
        <Button
          kind="small destructive"
          label={t("study-chapter-erase")}
          onClick={() => change(id, { type: "erase" })}
        />
      )}
    </li>
  );
  return (
    <Dialog title={t("study-chapters")} onClose={onClose}>
      <Form action={t("study-chapter-add")} onSubmit={add}>
        <Field label={t("study-chapter-new")} value={name} onInput={setName} />
      </Form>
      <ul class="list study-rows">{here.chapters.map(row)}</ul>
      {here.removed.length > 0 && <h3>{t("study-chapters-removed")}</h3>}
      <ul class="list study-rows">{here.removed.map(removedRow)}</ul>
      <Problem message={error} />
    </Dialog>
  );
}
