import { useState } from "preact/hooks";
import { api } from "../generated";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { useLoad } from "../lib/hooks";
import { Button } from "../ui/button";
import { CopyField, Field } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { Section } from "../ui/page";
import { Problem } from "../ui/states";
import { toastFailure } from "../ui/toasts";

export function TokensSection() {
  const tokens = useLoad(api.tokens.list);
  const [making, setMaking] = useState(false);
  const revoke = (id: string) => api.tokens.delete(id).then(tokens.reload, toastFailure);
  const makeButton = <Button kind="small" label={t("settings-new-token")} onClick={() => setMaking(true)} />;
  return (
    <Section title={t("settings-tokens")} intro={t("settings-tokens-text")} actions={makeButton}>
      <Problem message={tokens.error} />
      <ul class="list tokens" aria-busy={!tokens.value && !tokens.error}>
        {tokens.value?.map(({ id, label, createdAt }) => (
          <li key={id}>
            <div class="grow">
              <strong>{label}</strong>
              <p class="muted small">{t("settings-made", { date: formatDate(createdAt) })}</p>
            </div>
            <button
              type="button"
              class="button small"
              aria-label={t("settings-revoke-token", { label })}
              onClick={() => revoke(id)}
            >
              {t("settings-revoke")}
            </button>
          </li>
        ))}
      </ul>
      {making && <NewTokenDialog onMade={tokens.reload} onClose={() => setMaking(false)} />}
    </Section>
  );
}

function NewTokenDialog({ onMade, onClose }: { onMade(): void; onClose(): void }) {
  const [label, setLabel] = useState("");
  const [secret, setSecret] = useState<string>();
  async function make() {
    setSecret((await api.tokens.create({ label })).secret);
    onMade();
  }
  return (
    <Dialog title={t("settings-new-token")} onClose={onClose}>
      {secret ? (
        <>
          <p>{t("settings-token-once")}</p>
          <CopyField label={t("settings-token")} text={secret} />
        </>
      ) : (
        <Form action={t("settings-new-token")} onSubmit={make}>
          <Field label={t("settings-token-label")} required value={label} onInput={setLabel} />
        </Form>
      )}
    </Dialog>
  );
}
