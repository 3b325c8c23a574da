import { IdCard, Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { address, type PageProps } from "../app/router";
import { session, signInLink } from "../app/session";
import type { Belongings, Credentials } from "../generated";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { Button } from "../ui/button";
import { Field } from "../ui/controls";
import { Form } from "../ui/form";
import { Page } from "../ui/page";
import { Empty } from "../ui/states";
import { TakeAlongDialog } from "./guest-dialogs";
import { PasswordField } from "./password-field";
import { signIn, signUp } from "./sign-in";

export function SignInPage({ query }: PageProps) {
  const settings = useStore(session)?.settings;
  const needed = settings?.registration ? t("account-needs-account") : t("account-private-site");
  return (
    <Page title={t("sign-in-title")} intro={settings?.guests ? t("sign-in-intro") : needed} width="narrow">
      <div class="card stack">
        <CredentialsForm creating={false} next={query.get("next")} />
        <p class="muted small">{t("sign-in-forgotten")}</p>
      </div>
      <Button icon={IdCard} label={t("card-have-card")} href={signInLink(address.get(), "/card")} />
      {settings?.registration && (
        <p>
          {t("sign-in-other")} <a href={signInLink(address.get(), "/sign-up")}>{t("sign-in-other-link")}</a>
        </p>
      )}
    </Page>
  );
}

export function SignUpPage({ query }: PageProps) {
  const current = useStore(session);
  return (
    <Page title={t("sign-up-title")} intro={t("sign-up-intro")} width="narrow">
      <div class="card stack">
        {current?.settings.registration === false ? (
          <Empty icon={Lock} message={t("sign-up-closed")} />
        ) : (
          <CredentialsForm creating next={query.get("next")} />
        )}
        {current?.user?.guest && current.settings.registration && (
          <p class="muted small">{t("sign-up-keeps-games")}</p>
        )}
      </div>
      <p>
        {t("sign-up-other")} <a href={signInLink(address.get())}>{t("shell-sign-in")}</a>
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
      <Form action={creating ? t("sign-up-action") : t("shell-sign-in")} onSubmit={submit}>
        <Field
          label={t("account-name")}
          hint={creating ? t("sign-up-name-hint") : undefined}
          autocomplete="username"
          required
          value={name}
          onInput={setName}
        />
        <PasswordField
          label={t("account-password")}
          hint={creating ? t("sign-up-password-hint") : undefined}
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
