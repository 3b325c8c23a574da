import { useEffect, useRef, useState } from "preact/hooks";
import type { Annotation } from "../../generated";
import { t } from "../../i18n";
import { isolated } from "../../i18n/format";
import { writeMoves } from "../../i18n/notation";
import { useLatest } from "../../lib/hooks";
import { HttpError } from "../../lib/http";
import { askBeforeLeaving } from "../../lib/leaving";
import { useStore } from "../../lib/store";
import { Choice } from "../../ui/controls";
import { FormDialog } from "../../ui/form";
import { Problem } from "../../ui/states";
import { edit, refusal, sending } from "../edits";
import { work } from "../work";
import { nodeAt, numberOf, pathOf } from "./tree";

const MARKS = ["!!", "!", "!?", "?!", "?", "??"];

/** What the server refused, by its board and move, to be offered again. */
const unsaved = new Map<string, Annotation>();

/** However the dialog is left, what was typed is saved. Only **Save** removes a comment. */
export function CommentDialog({ onClose }: { onClose(): void }) {
  const [place] = useState(work.get);
  const { san, notes } = nodeAt(place.tree, place.at);
  const key = `${place.id} ${pathOf(place)}`;
  const old = { comment: notes.comment, mark: notes.glyphs.find((glyph) => MARKS.includes(glyph)) ?? "" };
  const [typed, setTyped] = useState(unsaved.get(key) ?? old);
  const latest = useLatest(typed);
  const sent = useRef(old);
  const { trouble } = useStore(sending);
  const move = san && `${numberOf(place.tree, place.at)} ${writeMoves(san)}`;

  async function send(annotation: Annotation): Promise<string | undefined> {
    sent.current = annotation;
    unsaved.delete(key);
    const refused = await edit({ type: "annotate", old, new: annotation }, place);
    if (refused) unsaved.set(key, annotation);
    return refused?.message;
  }

  async function save() {
    const refused = await send(typed);
    if (refused) throw new HttpError(refused, 400);
  }

  useEffect(() => {
    const hasNews = () => !isSame(latest.current, sent.current);
    const stopAsking = askBeforeLeaving(hasNews);
    return () => {
      stopAsking();
      const kept = { ...latest.current, comment: latest.current.comment.trim() || old.comment };
      if (hasNews() && !isSame(kept, old)) void send(kept).then(refusal.set);
    };
  }, []);

  return (
    <FormDialog
      title={move ? t("comment-title", { move }) : t("comment-title-start")}
      onClose={onClose}
      action={t("save")}
      onSubmit={save}
    >
      <textarea
        class="input"
        dir="auto"
        rows={4}
        aria-label={t("comment-text")}
        value={typed.comment}
        onInput={(event) => setTyped({ ...typed, comment: event.currentTarget.value })}
      />
      {move && (
        <Choice
          label={t("comment-mark")}
          options={["", ...MARKS].map((value) => ({
            value,
            label: value ? isolated(value) : t("comment-no-mark"),
          }))}
          value={typed.mark}
          onChange={(mark) => setTyped({ ...typed, mark })}
        />
      )}
      <Problem message={trouble && t("practice-waiting", { reason: trouble })} />
    </FormDialog>
  );
}

function isSame(one: Annotation, other: Annotation): boolean {
  return one.comment === other.comment && one.mark === other.mark;
}
