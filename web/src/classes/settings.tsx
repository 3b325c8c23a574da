import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { useMe } from "../app/session";
import { api, type ClassChange } from "../generated";
import { t } from "../i18n";
import { languages, nativeName } from "../i18n/language";
import { Act, Confirmed } from "../ui/act";
import { Button } from "../ui/button";
import { Field, Select, Switch } from "../ui/controls";
import { Form, FormDialog } from "../ui/form";
import { Section } from "../ui/page";
import { toastFailure } from "../ui/toasts";
import type { ClassProps } from "./tabs";

export function ClassSettings({ view, reload }: ClassProps) {
  const [renaming, setRenaming] = useState<{ title: string; name: string }>();
  const change = (asked: ClassChange) => api.classes.change(view.id, asked).then(reload);
  const rename = (title: string, name: string) => (
    <Button kind="small" label={title} onClick={() => setRenaming({ title, name })} />
  );
  const remove = () => api.classes.delete(view.id).then(() => navigate("/classes", { replace: true }));
  return (
    <div class="class-settings">
      <Section title={t("class-this")}>
        <Switch
          label={t("class-chat")}
          hint={t("class-chat-hint")}
          checked={view.chat}
          onChange={(chat) => change({ chat }).catch(toastFailure)}
        />
        <Select
          label={t("class-language")}
          options={Object.fromEntries([
            ["", t("class-no-language")],
            ...languages.map((code) => [code, nativeName(code)]),
          ])}
          value={view.language ?? ""}
          onChange={(language) => change({ language }).catch(toastFailure)}
        />
        <ul class="list wrapping">
          <li>
            <p>{t("class-move-up-text")}</p>
            <div class="row">
              {rename(t("class-move-up"), aYearOn(view.name))}
              {rename(t("class-rename"), view.name)}
            </div>
          </li>
          {view.archived ? (
            <li>
              <p>{t("class-archived-text")}</p>
              <Act kind="small" label={t("class-bring-back")} run={() => change({ archived: false })} />
              <Confirmed
                kind="small"
                label={t("class-delete")}
                warning={t("class-delete-warning", { count: view.pupils.length })}
                run={remove}
              />
            </li>
          ) : (
            <li>
              <p>{t("class-archive-text")}</p>
              <Confirmed
                kind="small"
                label={t("class-do-archive")}
                warning={t("class-archive-warning")}
                run={() => change({ archived: true })}
              />
            </li>
          )}
        </ul>
      </Section>
      <Teachers view={view} reload={reload} />
      {renaming && (
        <FormDialog
          title={renaming.title}
          onSubmit={() => change({ name: renaming.name })}
          onClose={() => setRenaming(undefined)}
        >
          <Field
            label={t("class-name")}
            required
            value={renaming.name}
            onInput={(name) => setRenaming({ ...renaming, name })}
          />
        </FormDialog>
      )}
    </div>
  );
}

/** `5b` becomes `6b`, and `Chess 2026/27` becomes `Chess 2027/28`. */
function aYearOn(name: string): string {
  const next = (number: string) => String(Number(number) + 1);
  const years = /\d{4}([/–-]\d+)?/;
  const rest = name.replace(years, (span) => span.replace(/\d+/g, next));
  return rest.replace(/(?<![\d/–-])\d{1,2}(?!\d)/, next);
}

function Teachers({ view, reload }: ClassProps) {
  const me = useMe();
  const [name, setName] = useState("");
  async function add() {
    await api.classes.addTeacher(view.id, name.trim());
    setName("");
    reload();
  }
  async function remove(teacher: string) {
    await api.classes.removeTeacher(view.id, teacher);
    if (teacher === me?.name) navigate("/classes", { replace: true });
    else reload();
  }
  return (
    <Section title={t("class-teachers")} intro={t("class-teachers-intro")}>
      <ul class="list">
        {view.teachers.map((teacher) => (
          <li key={teacher}>
            <strong class="grow">{teacher}</strong>
            {view.teachers.length > 1 && (
              <Confirmed
                kind="small"
                label={t("class-remove-teacher")}
                warning={t("class-remove-teacher-warning", { name: teacher })}
                run={() => remove(teacher)}
              />
            )}
          </li>
        ))}
      </ul>
      <Form action={t("class-add-teacher")} tone="" onSubmit={add}>
        <Field label={t("class-colleague")} autocomplete="off" required value={name} onInput={setName} />
      </Form>
    </Section>
  );
}
