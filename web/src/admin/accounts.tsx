import { UserPlus, UserSearch } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type ManagedUser } from "../generated";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { useLoad } from "../lib/hooks";
import { profileLink } from "../play/player-name";
import { Act } from "../ui/act";
import { Button } from "../ui/button";
import { Field, Switch } from "../ui/controls";
import { FormDialog } from "../ui/form";
import { Section } from "../ui/page";
import { Pager, usePaging } from "../ui/pager";
import { Await, Empty } from "../ui/states";
import { toast, toastFailure } from "../ui/toasts";

export function Accounts({ self }: { self: string }) {
  const [prefix, setPrefix] = useState("");
  const paging = usePaging(prefix);
  const query = { prefix: prefix.trim(), cursor: paging.cursor };
  const page = useLoad(() => api.admin.users(query), JSON.stringify(query));
  const [adding, setAdding] = useState(false);
  const add = <Button kind="small" icon={UserPlus} label={t("admin-add")} onClick={() => setAdding(true)} />;
  return (
    <Section title={t("admin-accounts")} actions={add}>
      {adding && <AddDialog onAdded={page.reload} onClose={() => setAdding(false)} />}
      <Field label={t("admin-search")} type="search" value={prefix} onInput={setPrefix} />
      <Await loaded={page}>
        {({ users, next }) => (
          <>
            {users.length === 0 && <Empty icon={UserSearch} message={t("admin-none")} />}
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
          {user.admin && <span class="badge accent">{t("admin-admin")}</span>}
          {user.teacher && <span class="badge accent">{t("admin-teacher")}</span>}
          {user.suspended && <span class="badge bad">{t("admin-suspended")}</span>}
        </div>
        <p class="muted small">{t("admin-joined", { date: formatDate(user.createdAt) })}</p>
      </div>
      {!own && (
        <div class="row">
          <Act
            kind="small"
            label={t(user.teacher ? "admin-unmake-teacher" : "admin-make-teacher")}
            run={() => api.admin.setTeacher(user.name, { teacher: !user.teacher }).then(onChanged)}
          />
          <Button kind="small" label={t("admin-reset-password")} onClick={() => setDialog("reset")} />
          <Button
            kind="small"
            label={user.suspended ? t("admin-restore") : t("admin-suspend")}
            onClick={toggle}
          />
        </div>
      )}
      {dialog === "reset" && <ResetDialog name={user.name} onClose={close} />}
      {dialog === "suspend" && (
        <FormDialog
          title={t("admin-suspend-title", { name: user.name })}
          onClose={close}
          action={t("admin-suspend")}
          tone="destructive"
          onSubmit={() => setSuspended(true)}
        >
          <p>{t("admin-suspend-warning")}</p>
        </FormDialog>
      )}
    </li>
  );
}

function AddDialog({ onAdded, onClose }: { onAdded(): void; onClose(): void }) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [teacher, setTeacher] = useState(true);
  async function submit() {
    await api.admin.addUser({ name: name.trim(), password });
    await api.admin.setTeacher(name.trim(), { teacher }).finally(onAdded);
  }
  return (
    <FormDialog title={t("admin-add")} onClose={onClose} onSubmit={submit}>
      <Field
        label={t("account-name")}
        hint={t("sign-up-name-hint")}
        autocomplete="off"
        required
        value={name}
        onInput={setName}
      />
      <Field
        label={t("account-password")}
        hint={t("admin-reset-hint")}
        autocomplete="off"
        required
        value={password}
        onInput={setPassword}
      />
      <Switch
        label={t("admin-teacher")}
        hint={t("admin-teacher-hint")}
        checked={teacher}
        onChange={setTeacher}
      />
    </FormDialog>
  );
}

function ResetDialog({ name, onClose }: { name: string; onClose(): void }) {
  const [password, setPassword] = useState("");
  async function submit() {
    await api.admin.resetPassword(name, { password });
    toast(t("admin-reset-done", { name }));
  }
  return (
    <FormDialog
      title={t("admin-reset-title", { name })}
      onClose={onClose}
      action={t("admin-reset-password")}
      onSubmit={submit}
    >
      <Field
        label={t("settings-new-password")}
        hint={t("admin-reset-hint")}
        autocomplete="off"
        required
        value={password}
        onInput={setPassword}
      />
    </FormDialog>
  );
}
