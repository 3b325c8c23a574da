import { Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { PasswordField } from "../account/password-field";
import { address, navigate } from "../app/router";
import { changeSession, showSession, signInLink, useMe } from "../app/session";
import { api } from "../generated";
import { t } from "../i18n";
import { Button } from "../ui/button";
import { Field } from "../ui/controls";
import { Form } from "../ui/form";
import { Page } from "../ui/page";
import { Await, Empty } from "../ui/states";
import { useSetupOffer } from "./offer";

export function SetupPage() {
  const [offer, me] = [useSetupOffer(), useMe()];
  return (
    <Page title={t("setup-title")} intro={t("setup-intro")} width="narrow">
      <div class="card stack">
        <Await loaded={offer}>
          {(offered) =>
            offered ? (
              <SetupForm account={me?.guest === false ? me.name : undefined} />
            ) : (
              <Empty icon={Lock} message={t(me?.admin ? "setup-done" : "admin-forbidden")}>
                {me?.admin && <Button kind="primary" label={t("admin-title")} href="/admin" />}
              </Empty>
            )
          }
        </Await>
      </div>
    </Page>
  );
}

function SetupForm({ account }: { account?: string }) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  async function submit() {
    const credentials = { name: name.trim(), password };
    if (!account) await changeSession(async () => showSession(await api.session.signUp(credentials)));
    await api.setup.claim();
    // An answer that was already on its way would show the account as it was.
    await changeSession(async () => showSession(await api.session.view()));
    navigate("/admin", { replace: true });
  }
  return (
    <Form action={t("setup-action")} onSubmit={submit}>
      {account ? (
        <p>{t("setup-as", { name: account })}</p>
      ) : (
        <>
          <Field
            label={t("account-name")}
            hint={t("sign-up-name-hint")}
            autocomplete="username"
            required
            value={name}
            onInput={setName}
          />
          <PasswordField
            label={t("account-password")}
            hint={t("setup-password-hint")}
            autocomplete="new-password"
            value={password}
            onInput={setPassword}
          />
          <p class="small">
            {t("sign-up-other")} <a href={signInLink(address.get())}>{t("shell-sign-in")}</a>
          </p>
        </>
      )}
    </Form>
  );
}
