import { useState } from "preact/hooks";
import { GuestSignOutDialog } from "../account/guest-dialogs";
import { PasswordField } from "../account/password-field";
import { signOut } from "../account/sign-out";
import { address } from "../app/router";
import { session, signInLink } from "../app/session";
import { api, type PasswordChange } from "../generated";
import { t } from "../i18n";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { Section } from "../ui/page";
import { toast, toastFailure } from "../ui/toasts";

export function NoAccountSection({ guest }: { guest: boolean }) {
  const [leaving, setLeaving] = useState(false);
  return (
    <Section title={t("settings-account")} intro={t("settings-no-account")}>
      <div class="row">
        {session.get()?.settings.registration && (
          <a class="button primary" href={signInLink(address.get(), "/sign-up")}>
            {t("settings-sign-up")}
          </a>
        )}
        <a class="button" href={signInLink(address.get())}>
          {t("shell-sign-in")}
        </a>
        {guest && (
          <button type="button" class="button" onClick={() => setLeaving(true)}>
            {t("settings-sign-out")}
          </button>
        )}
      </div>
      {leaving && <GuestSignOutDialog onClose={() => setLeaving(false)} />}
    </Section>
  );
}

export function AccountSection({ name, onNewPassword }: { name: string; onNewPassword(): void }) {
  const [dialog, setDialog] = useState<"password" | "delete">();
  const close = () => setDialog(undefined);
  const leave = (end?: () => Promise<void>) => () => signOut(end).catch(toastFailure);
  return (
    <Section title={t("settings-account")}>
      <ul class="list wrapping">
        <AccountAction
          text={t("settings-signed-in-as", { name })}
          label={t("settings-sign-out")}
          onClick={leave()}
        />
        <AccountAction
          text={t("settings-everywhere-text")}
          label={t("settings-everywhere")}
          onClick={leave(api.session.signOutEverywhere)}
        />
        <AccountAction
          text={t("settings-change-password-text")}
          label={t("settings-change-password")}
          onClick={() => setDialog("password")}
        />
        <li>
          <p>{t("settings-export-text")}</p>
          <a class="button small" href={api.players.pgn(name, {})} download>
            {t("settings-export-games")}
          </a>
        </li>
        <AccountAction
          text={t("settings-delete-text")}
          label={t("settings-delete-account")}
          grave
          onClick={() => setDialog("delete")}
        />
      </ul>
      {dialog === "password" && <PasswordDialog onChanged={onNewPassword} onClose={close} />}
      {dialog === "delete" && <DeleteDialog onClose={close} />}
    </Section>
  );
}

function AccountAction(props: { text: string; label: string; grave?: boolean; onClick(): void }) {
  return (
    <li>
      <p>{props.text}</p>
      <button type="button" class="button small" onClick={props.onClick}>
        <span class={props.grave ? "bad" : ""}>{props.label}</span>
      </button>
    </li>
  );
}

function PasswordDialog({ onChanged, onClose }: { onChanged(): void; onClose(): void }) {
  const [change, setChange] = useState<PasswordChange>({ current: "", new: "" });
  async function submit() {
    await api.me.changePassword(change);
    toast(t("settings-password-changed"));
    onChanged();
    onClose();
  }
  return (
    <Dialog title={t("settings-change-password")} onClose={onClose}>
      <Form action={t("settings-change-password")} onSubmit={submit}>
        <PasswordField
          label={t("settings-current-password")}
          autocomplete="current-password"
          value={change.current}
          onInput={(current) => setChange({ ...change, current })}
        />
        <PasswordField
          label={t("settings-new-password")}
          autocomplete="new-password"
          value={change.new}
          onInput={(text) => setChange({ ...change, new: text })}
        />
      </Form>
    </Dialog>
  );
}

function DeleteDialog({ onClose }: { onClose(): void }) {
  const [password, setPassword] = useState("");
  const submit = () => signOut(() => api.me.delete({ password }));
  return (
    <Dialog title={t("settings-delete-account")} onClose={onClose}>
      <Form action={t("settings-delete-account")} tone="destructive" onSubmit={submit}>
        <p>{t("settings-delete-warning")}</p>
        <PasswordField
          label={t("account-password")}
          autocomplete="current-password"
          value={password}
          onInput={setPassword}
        />
      </Form>
    </Dialog>
  );
}
