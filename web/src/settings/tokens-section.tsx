import { useState } from "preact/hooks";
import { api } from "../generated";
import { useLoad } from "../lib/hooks";
import { CopyField, Field } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { Section } from "../ui/page";
import { Problem } from "../ui/states";
import { toastFailure } from "../ui/toasts";
import { date } from "../words/common";
import { words } from "../words/settings";

export function TokensSection() {
  const tokens = useLoad(api.tokens.list);
  const [making, setMaking] = useState(false);
  const revoke = (id: string) => api.tokens.delete(id).then(tokens.reload, toastFailure);
  const makeButton = (
    <button type="button" class="button small" onClick={() => setMaking(true)}>
      {words.newToken}
    </button>
  );
  return (
    <Section title={words.tokens} intro={words.tokensText} actions={makeButton}>
      <Problem message={tokens.error} />
      <ul class="list tokens" aria-busy={!tokens.value && !tokens.error}>
        {tokens.value?.map(({ id, label, createdAt }) => (
          <li key={id}>
            <div class="grow">
              <strong>{label}</strong>
              <p class="muted small">{words.made(date(createdAt))}</p>
            </div>
            <button
              type="button"
              class="button small"
              aria-label={words.revokeToken(label)}
              onClick={() => revoke(id)}
            >
              {words.revoke}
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
    <Dialog title={words.newToken} onClose={onClose}>
      {secret ? (
        <>
          <p>{words.tokenOnce}</p>
          <CopyField label={words.token} text={secret} />
        </>
      ) : (
        <Form action={words.newToken} onSubmit={make}>
          <Field label={words.tokenLabel} required value={label} onInput={setLabel} />
        </Form>
      )}
    </Dialog>
  );
}
