import { useState } from "preact/hooks";
import { api, type SharedWith, type StudyRight } from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { CopyField, Field } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { Await } from "../../ui/states";
import { toastFailure } from "../../ui/toasts";
import type { Work } from "../work";

const RIGHTS = ["none", "read", "edit"] as const;

export function ShareDialog({ now, onClose }: { now: Work; onClose(): void }) {
  const study = now.study ?? "";
  const sharing = useLoad(() => api.studies.sharing(study));
  const [name, setName] = useState("");
  const give = (to: SharedWith, right: StudyRight | null) =>
    api.studies.share(study, { with: to, right }).finally(sharing.reload);
  const row = (to: SharedWith, label: string, right: StudyRight | null) => (
    <li key={JSON.stringify(to)}>
      <span class="grow">{label}</span>
      <select
        class="input"
        aria-label={label}
        value={right ?? "none"}
        onChange={({ currentTarget: { value } }) =>
          give(to, value === "none" ? null : (value as StudyRight)).catch(toastFailure)
        }
      >
        {RIGHTS.map((it) => (
          <option key={it} value={it}>
            {t(`study-right-${it}`)}
          </option>
        ))}
      </select>
    </li>
  );
  return (
    <Dialog title={t("study-share")} onClose={onClose}>
      <Await loaded={sharing}>
        {({ url, localOnly, link, shares }) => (
          <>
            <ul class="list study-rows">
              {row({ type: "link" }, t("study-anyone"), link)}
              {shares.map((it) =>
                row(
                  it.with,
                  it.with.type === "class" ? t("study-class", { name: it.name }) : it.name,
                  it.right,
                ),
              )}
            </ul>
            <CopyField label={t("study-link")} text={url} />
            {localOnly && <p class="muted small">{t("study-link-local")}</p>}
          </>
        )}
      </Await>
      <Form
        action={t("study-add-person")}
        tone=""
        onSubmit={() => give({ type: "person", name }, "read").then(() => setName(""))}
      >
        <Field label={t("study-person")} value={name} required autocomplete="off" onInput={setName} />
      </Form>
    </Dialog>
  );
}
