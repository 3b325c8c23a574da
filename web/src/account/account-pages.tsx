import { Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { address, type PageProps } from "../app/router";
import { session, signInLink } from "../app/session";
import type { Belongings, Credentials } from "../generated";
import { useStore } from "../lib/store";
import { Field } from "../ui/controls";
import { Form } from "../ui/form";
import { Page } from "../ui/page";
import { Empty } from "../ui/states";
import { words } from "../words/account";
import { TakeAlongDialog } from "./guest-dialogs";
import { PasswordField } from "./password-field";
import { signIn, signUp } from "./sign-in";

export function SignInPage({ query }: PageProps) {
  const settings = useStore(session)?.settings;
  const { title, intro, other, otherLink, forgotten } = words.signIn;
  const needed = settings?.registration ? words.needsAccount : words.privateSite;
  return (
    <Page title={title} intro={settings?.guests ? intro : needed} width="narrow">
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
  const [offer, setOffer] = useState<Belongings>();
  const credentials: Credentials = { name: name.trim(), password };
  async function submit() {
    if (creating) await signUp(credentials, next);
    else setOffer(await signIn(credentials, next));
  }
  return (
    <>
      <Form action={creating ? words.signUp.action : words.signIn.action} onSubmit={submit}>
        <Field
          label={words.name}
          hint={creating ? words.signUp.nameHint : undefined}
          autocomplete="username"
          required
          value={name}
          onInput={setName}
        />
        <PasswordField
          label={words.password}
          hint={creating ? words.signUp.passwordHint : undefined}
          autocomplete={creating ? "new-password" : "current-password"}
          value={password}
          onInput={setPassword}
        />
      </Form>
      {offer && (
        <TakeAlongDialog
          name={credentials.name}
          belongings={offer}
          onAnswer={(takeAlong) => signIn({ ...credentials, takeAlong }, next)}
          onClose={() => setOffer(undefined)}
        />
      )}
    </>
  );
}
