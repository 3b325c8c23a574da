import { Download, FolderOpen, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { startAfresh } from "../app/forget";
import { api, type BackupFile, type BackupList } from "../generated";
import { rich, t } from "../i18n";
import { dotted } from "../i18n/format";
import { locale } from "../i18n/language";
import { sleep } from "../lib/async";
import { useLoad, useTask } from "../lib/hooks";
import { HttpError } from "../lib/http";
import { Button, IconButton } from "../ui/button";
import { FormDialog } from "../ui/form";
import { Section } from "../ui/page";
import { Await, Problem } from "../ui/states";

const times = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const sizes = new Intl.NumberFormat(locale, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });

export function Backups() {
  const list = useLoad(() => api.backups.list());
  return (
    <Section title={t("backups-title")}>
      <Await loaded={list}>
        {(found) =>
          found ? (
            <Folder list={found} reload={list.reload} />
          ) : (
            <p>{rich("backups-elsewhere", { command: <code>tabiya backup FILE</code> })}</p>
          )
        }
      </Await>
    </Section>
  );
}

function Folder({ list, reload }: { list: BackupList; reload(): void }) {
  const [restoring, setRestoring] = useState<string>();
  const [deleting, setDeleting] = useState<string>();
  const [task, picker] = [useTask(), useRef<HTMLInputElement>(null)];
  const failure = list.restored?.failure ?? list.failure;
  function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    input.value = "";
    if (file) void task.run(() => api.backups.upload(file).then(setRestoring).then(reload));
  }
  return (
    <>
      <p class="muted">
        {t("backups-daily", { count: list.daily })} {t("backups-advice")}
      </p>
      {list.restored && !list.restored.failure && <p class="notice good">{t("backups-restored")}</p>}
      <Problem message={task.error ?? failure ?? undefined} />
      <div class="row">
        <Button label={t("backups-make")} onClick={() => task.run(() => api.backups.make().then(reload))} />
        <Button icon={FolderOpen} label={t("backups-upload")} onClick={() => picker.current?.click()} />
        {task.busy && <span class="spinner" role="status" aria-label={t("loading")} />}
        <input ref={picker} type="file" hidden onChange={(event) => upload(event.currentTarget)} />
      </div>
      {list.files.length > 0 && (
        <ul class="list wrapping">
          {list.files.map((file) => (
            <li key={file.name}>
              <About file={file} />
              <div class="row">
                <Button
                  kind="small"
                  icon={Download}
                  label={t("backups-download")}
                  href={api.backups.file(file.name)}
                  download
                />
                <Button kind="small" label={t("backups-restore")} onClick={() => setRestoring(file.name)} />
                <IconButton icon={Trash2} label={t("delete")} onClick={() => setDeleting(file.name)} />
              </div>
            </li>
          ))}
        </ul>
      )}
      <p class="muted small">{rich("backups-folder", { folder: <code>{list.folder}</code> })}</p>
      {restoring && <RestoreDialog name={restoring} onClose={() => setRestoring(undefined)} />}
      {deleting && (
        <FormDialog
          title={t("backups-delete")}
          tone="destructive"
          onSubmit={() => api.backups.delete(deleting).then(reload)}
          onClose={() => setDeleting(undefined)}
        >
          <p>{t("backups-delete-warning")}</p>
        </FormDialog>
      )}
    </>
  );
}

function About({ file: { madeAt, kind, bytes } }: { file: BackupFile }) {
  return (
    <div>
      <strong>{times.format(madeAt)}</strong>
      <p class="muted small">{dotted(t(`backups-kind-${kind}`), sizes.format(bytes / 1e6))}</p>
    </div>
  );
}

function RestoreDialog({ name, onClose }: { name: string; onClose(): void }) {
  const contents = useLoad(() => api.backups.check(name));
  async function restore() {
    await api.backups.restore(name);
    while (await api.backups.list().then(() => false, isRestarting)) await sleep(500);
    startAfresh("/admin");
  }
  return (
    <FormDialog title={t("backups-restore-title")} tone="destructive" onSubmit={restore} onClose={onClose}>
      <Await loaded={contents}>{(counts) => <strong>{t("backups-contents", counts)}</strong>}</Await>
      <p>{t("backups-restore-warning")}</p>
      <p>{t("backups-restore-undo")}</p>
    </FormDialog>
  );
}

function isRestarting(error: unknown): boolean {
  return error instanceof HttpError && (error.status === 0 || error.status >= 500);
}
