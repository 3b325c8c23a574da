import { useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { ensurePlayer } from "../../app/session";
import { useOwn } from "../../coach/overview";
import { api, type Color, type StudyTerms } from "../../generated";
import { t } from "../../i18n";
import { HttpError } from "../../lib/http";
import { Button } from "../../ui/button";
import { Choice, Field, labels, Select } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Form, FormDialog } from "../../ui/form";
import { edit } from "../edits";
import { studyLink } from "../links";
import { RATINGS } from "../people/people-moves";
import { look, type Work, work } from "../work";
import { room } from "./room";

export const USUAL_RATING = 1400;

interface TermsProps {
  first: StudyTerms;
  action: string;
  onSubmit(terms: StudyTerms): Promise<unknown>;
}

/** A study's name, and whether it is a repertoire. */
export function TermsForm({ first, action, onSubmit }: TermsProps) {
  const [terms, setTerms] = useState(first);
  const { name, repertoire } = terms;
  const mark = (color: Color | null, rating = repertoire?.rating ?? USUAL_RATING) =>
    setTerms({ name, repertoire: color && { color, rating } });
  return (
    <Form action={action} onSubmit={() => onSubmit(terms)}>
      <Field
        label={t("study-name")}
        value={name}
        required
        onInput={(name) => setTerms({ name, repertoire })}
      />
      <Choice<Color | null>
        label={t("repertoire-for")}
        options={[
          { value: null, label: t("repertoire-none") },
          ...(["white", "black"] as const).map((color) => ({
            value: color,
            label: t("color-name", { color }),
          })),
        ]}
        value={repertoire?.color ?? null}
        onChange={mark}
      />
      {repertoire && (
        <Select
          label={t("repertoire-rating")}
          options={labels(RATINGS.map(String), (rating) => rating)}
          value={String(repertoire.rating)}
          onChange={(rating) => mark(repertoire.color, Number(rating))}
        />
      )}
    </Form>
  );
}

async function describe(id: string, terms: StudyTerms): Promise<void> {
  await api.studies.describe(id, terms);
  if (terms.repertoire) look({ orientation: terms.repertoire.color });
}

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const [deleting, setDeleting] = useState(false);
  const about = room.get()?.about;
  if (!about) return null;
  const remove = () => api.studies.delete(about.id).then(() => navigate("/studies"));
  if (deleting)
    return (
      <FormDialog title={t("study-delete")} tone="destructive" onSubmit={remove} onClose={onClose}>
        <p>{t("study-delete-text", { name: about.name })}</p>
      </FormDialog>
    );
  return (
    <Dialog title={t("study-settings")} onClose={onClose}>
      <TermsForm
        first={about}
        action={t("save")}
        onSubmit={({ name, repertoire }) => describe(about.id, { name, repertoire }).then(onClose)}
      />
      <Button label={t("study-delete")} onClick={() => setDeleting(true)} />
    </Dialog>
  );
}

/** Gives the practice board a name, or copies it into a study. */
export function KeepDialog({ now, onClose }: { now: Work; onClose(): void }) {
  const studies = useOwn(api.studies.list, []).value?.filter(({ about }) => about.right !== "read") ?? [];
  const [chosen, setChosen] = useState<string>();
  const study = chosen ?? studies[0]?.about.id;

  async function name(terms: StudyTerms) {
    await ensurePlayer();
    // This stores a board that has had no edit yet.
    const refused = await edit({ type: "open" });
    if (refused) throw new HttpError(refused.message, 400);
    await describe(now.id, terms);
    work.set({ ...work.get(), study: now.id });
  }

  async function copyInto(study: string) {
    const { added } = await api.studies.import(study, {}, new Blob([now.pgn]));
    navigate(studyLink({ study, chapter: added[0]?.id }));
  }

  return (
    <Dialog title={t("study-keep")} onClose={onClose}>
      <TermsForm first={{ name: "", repertoire: null }} action={t("study-create")} onSubmit={name} />
      {study && (
        <Form action={t("study-copy-into")} tone="" onSubmit={() => copyInto(study)}>
          <Select
            label={t("study-or-existing")}
            options={Object.fromEntries(studies.map(({ about }) => [about.id, about.name]))}
            value={study}
            onChange={setChosen}
          />
        </Form>
      )}
    </Dialog>
  );
}
