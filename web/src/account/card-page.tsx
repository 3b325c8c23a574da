import "./account.css";
import { useEffect, useState } from "preact/hooks";
import { address, navigate, type PageProps } from "../app/router";
import { signInLink } from "../app/session";
import type { Belongings, Credentials } from "../generated";
import { t } from "../i18n";
import { useTask } from "../lib/hooks";
import { useStore } from "../lib/store";
import { Field } from "../ui/controls";
import { Form } from "../ui/form";
import { Page } from "../ui/page";
import { Loading, Problem } from "../ui/states";
import { TakeAlongDialog } from "./guest-dialogs";
import { signIn } from "./sign-in";

/** A pupil types the code from their card here. Its QR code leads to `/card#NAME/CODE`. */
export function CardPage({ query }: PageProps) {
  const [code, setCode] = useState("");
  const [asking, setAsking] = useState<{ card: Credentials; offer: Belongings }>();
  const [scan, url, next] = [useTask(), useStore(address), query.get("next")];
  async function enter(card: Credentials) {
    const offer = await signIn(card, next);
    setAsking(offer && { card, offer });
  }
  useEffect(() => {
    if (url.pathname !== "/card" || !url.hash) return;
    // The next child at this tablet must not find the code by going back.
    navigate("/card", { replace: true });
    const [name = "", password = ""] = url.hash.slice(1).split("/");
    void scan.run(async () => enter({ name: decodeURIComponent(name), password }));
  }, [url]);
  return (
    <Page title={t("card-sign-in")} intro={t("card-sign-in-intro")} width="narrow">
      <div class="card stack card-entry">
        <Problem message={scan.error} />
        {scan.busy ? (
          <Loading />
        ) : (
          <Form
            action={t("shell-sign-in")}
            tone="primary large"
            onSubmit={() => enter({ name: "", password: code })}
          >
            <Field label={t("card-code")} autocomplete="off" required value={code} onInput={setCode} />
          </Form>
        )}
      </div>
      <p>
        <a href={signInLink(url)}>{t("card-no-card")}</a>
      </p>
      {asking && (
        <TakeAlongDialog
          belongings={asking.offer}
          onAnswer={(takeAlong) => signIn({ ...asking.card, takeAlong }, next)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Page>
  );
}
