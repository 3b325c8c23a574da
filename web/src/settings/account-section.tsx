import { useState } from "preact/hooks";
import { GuestSignOutDialog } from "../account/guest-dialogs";
import { PasswordField } from "../account/password-field";
import { signOut } from "../account/sign-out";
import { address } from "../app/router";
import { session, signInLink } from "../app/session";
import { api, type PasswordChange } from "../generated";
import { t } from "../i18n";
import { Button } from "../ui/button";
import { FormDialog } from "../ui/form";
import { Section } from "../ui/page";
import { toast, toastFailure } from "../ui/toasts";

export function NoAccountSection({ guest }: { guest: boolean }) {
  const [leaving, setLeaving] = useState(false);
  return (
    <Section title={t("settings-account")} intro={t("settings-no-account")}>
      <div class="row">
        {session.get()?.settings.registration && (
          <Button kind="primary" label={t("settings-sign-up")} href={signInLink(address.get(), "/sign-up")} />
        )}
        <Button label={t("shell-sign-in")} href={signInLink(address.get())} />
        {guest && <Button label={t("settings-sign-out")} onClick={() => setLeaving(true)} />}
      </div>
      {leaving && <GuestSignOutDialog onClose={() => setLeaving(false)} />}
    </Section>
  );
}

export function AccountSection({ name, onNewPassword }: { name: string; onNewPassword(): void }) {
  const [dialog, setDialog] = useState<"password" | "delete">();
  const close = () => setDialog(undefined);
  // A pupil's card and account are in the teacher's hands.
  const ownsAccount = !session.get()?.user?.class;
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
        {ownsAccount && (
          <AccountAction
            text={t("settings-change-password-text")}
            label={t("settings-change-password")}
            onClick={() => setDialog("password")}
          />
        )}
        <li>
          <p>{t("settings-export-text")}</p>
          <Button kind="small" label={t("settings-export-games")} href={api.players.pgn(name, {})} download />
        </li>
        {ownsAccount && (
          <AccountAction
            text={t("settings-delete-text")}
            label={t("settings-delete-account")}
            grave
            onClick={() => setDialog("delete")}
          />
        )}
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
  }
  return (
    <FormDialog title={t("settings-change-password")} onClose={onClose} onSubmit={submit}>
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
    </FormDialog>
  );
}

function DeleteDialog({ onClose }: { onClose(): void }) {
  const [password, setPassword] = useState("");
  const submit = () => signOut(() => api.me.delete({ password }));
  return (
    <FormDialog title={t("settings-delete-account")} onClose={onClose} tone="destructive" onSubmit={submit}>
      <p>{t("settings-delete-warning")}</p>
      <PasswordField
        label={t("account-password")}
        autocomplete="current-password"
        value={password}
        onInput={setPassword}
      />
    </FormDialog>
  );
}
