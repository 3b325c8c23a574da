import { UserSearch } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type ManagedUser } from "../generated";
import { useLoad } from "../lib/hooks";
import { profileLink } from "../play/player-name";
import { Field } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { Section } from "../ui/page";
import { Pager, usePaging } from "../ui/pager";
import { Await, Empty } from "../ui/states";
import { toast, toastFailure } from "../ui/toasts";
import { words } from "../words/admin";
import { date } from "../words/common";

export function Accounts({ self }: { self: string }) {
  const [prefix, setPrefix] = useState("");
  const paging = usePaging(prefix);
  const query = { prefix: prefix.trim(), cursor: paging.cursor };
  const page = useLoad(() => api.admin.users(query), JSON.stringify(query));
  return (
    <Section title={words.accounts}>
      <Field label={words.search} type="search" value={prefix} onInput={setPrefix} />
      <Await loaded={page}>
        {({ users, next }) => (
          <>
            {users.length === 0 && <Empty icon={UserSearch} message={words.none} />}
            <ul class="list wrapping">
              {users.map((user) => (
                <Account key={user.name} user={user} own={user.name === self} onChanged={page.reload} />
              ))}
            </ul>
            <Pager paging={paging} next={next} />
          </>
        )}
      </Await>
    </Section>
  );
}

function Account({ user, own, onChanged }: { user: ManagedUser; own: boolean; onChanged(): void }) {
  const [dialog, setDialog] = useState<"reset" | "suspend">();
  const close = () => setDialog(undefined);
  async function setSuspended(suspended: boolean) {
    await api.admin.suspend(user.name, { suspended });
    close();
    onChanged();
  }
  const toggle = () => (user.suspended ? setSuspended(false).catch(toastFailure) : setDialog("suspend"));
  return (
    <li>
      <div>
        <div class="row">
          <a class="player-name" href={profileLink(user.name)}>
            {user.name}
          </a>
          {user.admin && <span class="badge accent">{words.admin}</span>}
          {user.suspended && <span class="badge bad">{words.suspended}</span>}
        </div>
        <p class="muted small">{words.joined(date(user.createdAt))}</p>
      </div>
      {!own && (
        <div class="row">
          <button type="button" class="button small" onClick={() => setDialog("reset")}>
            {words.resetPassword}
          </button>
          <button type="button" class="button small" onClick={toggle}>
            {user.suspended ? words.restore : words.suspend}
          </button>
        </div>
      )}
      {dialog === "reset" && <ResetDialog name={user.name} onClose={close} />}
      {dialog === "suspend" && (
        <Dialog title={words.suspendTitle(user.name)} onClose={close}>
          <Form action={words.suspend} tone="destructive" onSubmit={() => setSuspended(true)}>
            <p>{words.suspendWarning}</p>
          </Form>
        </Dialog>
      )}
    </li>
  );
}

function ResetDialog({ name, onClose }: { name: string; onClose(): void }) {
  const [password, setPassword] = useState("");
  async function submit() {
    await api.admin.resetPassword(name, { password });
    toast(words.resetDone(name));
    onClose();
  }
  return (
    <Dialog title={words.resetTitle(name)} onClose={onClose}>
      <Form action={words.resetPassword} onSubmit={submit}>
        <Field
          label={words.newPassword}
          hint={words.resetHint}
          autocomplete="off"
          required
          value={password}
          onInput={setPassword}
        />
      </Form>
    </Dialog>
  );
}
