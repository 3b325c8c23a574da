import { Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { address, navigate, type PageProps } from "../app/router";
import { session, signInLink } from "../app/session";
import type { Credentials, Session } from "../generated";
import { http } from "../lib/http";
import { useStore } from "../lib/store";
import { Field } from "../ui/controls";
import { Form } from "../ui/form";
import { Page } from "../ui/page";
import { Empty } from "../ui/states";
import { words } from "../words/account";

export function SignInPage({ query }: PageProps) {
  const settings = useStore(session)?.settings;
  const { title, intro, other, otherLink, forgotten } = words.signIn;
  return (
    <Page title={title} intro={settings?.guests === false ? words.needsAccount : intro} width="narrow">
      <div class="card stack">
        <CredentialsForm creating={false} next={query.get("next")} />
        <p class="muted small">{forgotten}</p>
      </div>
      {settings?.registration && (
        <p>
          {other} <a href={signInLink(address.get(), "/sign-up")}>{otherLink}</a>
        </p>
      )}
    </Page>
  );
}

export function SignUpPage({ query }: PageProps) {
  const current = useStore(session);
  const { title, intro, other, otherLink, keepsGames, closed } = words.signUp;
  return (
    <Page title={title} intro={intro} width="narrow">
      <div class="card stack">
        {current?.settings.registration === false ? (
          <Empty icon={Lock} message={closed} />
        ) : (
          <CredentialsForm creating next={query.get("next")} />
        )}
        {current?.user?.guest && current.settings.registration && <p class="muted small">{keepsGames}</p>}
      </div>
      <p>
        {other} <a href={signInLink(address.get())}>{otherLink}</a>
      </p>
    </Page>
  );
}

function CredentialsForm({ creating, next }: { creating: boolean; next: string | null }) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  async function submit() {
    const credentials: Credentials = { name: name.trim(), password };
    session.set(await http.post<Session>(creating ? "/app/sign-up" : "/app/sign-in", credentials));
    // Only a page of this site may follow.
    navigate(next && /^\/[a-z]/.test(next) ? next : "/", { replace: true });
  }
  return (
    <Form action={creating ? words.signUp.action : words.signIn.action} onSubmit={submit}>
      <Field
        label={words.name}
        hint={creating ? words.signUp.nameHint : undefined}
        autocomplete="username"
        required
        value={name}
        onInput={setName}
      />
      <Field
        label={words.password}
        hint={creating ? words.signUp.passwordHint : undefined}
        type="password"
        autocomplete={creating ? "new-password" : "current-password"}
        required
        value={password}
        onInput={setPassword}
      />
    </Form>
  );
}
