import { useState } from "preact/hooks";
import { GuestSignOutDialog } from "../account/guest-dialogs";
import { PasswordField } from "../account/password-field";
import { signOut } from "../account/sign-out";
import { address } from "../app/router";
import { session, signInLink } from "../app/session";
import { api, type PasswordChange } from "../generated";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { Section } from "../ui/page";
import { toast, toastFailure } from "../ui/toasts";
import { words } from "../words/settings";

export function NoAccountSection({ guest }: { guest: boolean }) {
  const [leaving, setLeaving] = useState(false);
  return (
    <Section title={words.account} intro={words.noAccount}>
      <div class="row">
        {session.get()?.settings.registration && (
          <a class="button primary" href={signInLink(address.get(), "/sign-up")}>
            {words.signUp}
          </a>
        )}
        <a class="button" href={signInLink(address.get())}>
          {words.signIn}
        </a>
        {guest && (
          <button type="button" class="button" onClick={() => setLeaving(true)}>
            {words.signOut}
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
    <Section title={words.account}>
      <ul class="list wrapping">
        <AccountAction text={words.signedInAs(name)} label={words.signOut} onClick={leave()} />
        <AccountAction
          text={words.everywhereText}
          label={words.everywhere}
          onClick={leave(api.session.signOutEverywhere)}
        />
        <AccountAction
          text={words.changePasswordText}
          label={words.changePassword}
          onClick={() => setDialog("password")}
        />
        <li>
          <p>{words.exportText}</p>
          <a class="button small" href={api.players.pgn(name, {})} download>
            {words.exportGames}
          </a>
        </li>
        <AccountAction
          text={words.deleteText}
          label={words.deleteAccount}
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
    toast(words.passwordChanged);
    onChanged();
    onClose();
  }
  return (
    <Dialog title={words.changePassword} onClose={onClose}>
      <Form action={words.changePassword} onSubmit={submit}>
        <PasswordField
          label={words.currentPassword}
          autocomplete="current-password"
          value={change.current}
          onInput={(current) => setChange({ ...change, current })}
        />
        <PasswordField
          label={words.newPassword}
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
    <Dialog title={words.deleteAccount} onClose={onClose}>
      <Form action={words.deleteAccount} tone="destructive" onSubmit={submit}>
        <p>{words.deleteWarning}</p>
        <PasswordField
          label={words.password}
          autocomplete="current-password"
          value={password}
          onInput={setPassword}
        />
      </Form>
    </Dialog>
  );
}
