import { ArrowLeft, Download, Pencil, Printer, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate, type PageProps } from "../../app/router";
import { api, type HomeworkRow, type HomeworkTable } from "../../generated";
import { t } from "../../i18n";
import { dotted, formatWeekday } from "../../i18n/format";
import { stageLink } from "../../learn/stages";
import { Button } from "../../ui/button";
import { Field } from "../../ui/controls";
import { FormDialog } from "../../ui/form";
import { Page } from "../../ui/page";
import { Await } from "../../ui/states";
import { usePolled } from "../use-polled";
import { dayOf, endOf } from "./dates";
import { homeworkLink, worksheetLink } from "./links";
import { isDone, Progress } from "./progress";
import { PupilDialog } from "./pupil-dialog";

const REFRESH_MS = 3000;

interface TableProps {
  classId: string;
  table: HomeworkTable;
  reload(): void;
}

/** Pupils by task. It fills in as they work. */
export function TablePage({ params: { id = "", homework = "" } }: PageProps) {
  const loaded = usePolled(() => api.homework.table(id, homework), REFRESH_MS);
  return (
    <Await loaded={loaded}>{(table) => <Table classId={id} table={table} reload={loaded.reload} />}</Await>
  );
}

function Table({ classId, table: { homework, rows }, reload }: TableProps) {
  const { id, title, dueAt, tasks } = homework;
  const [dialog, setDialog] = useState<"change" | "delete" | HomeworkRow>();
  const [heading, setHeading] = useState({ title, day: dayOf(dueAt) });
  const [close, back] = [() => setDialog(undefined), `/classes/${classId}/homework`];
  const finished = rows.filter(({ progress }) => progress.every(isDone)).length;
  const change = () => api.homework.change(classId, id, { title: heading.title, dueAt: endOf(heading.day) });
  const actions = (
    <>
      <Button kind="icon" icon={ArrowLeft} label={t("homework-back")} href={back} />
      <Button
        icon={Download}
        label={t("homework-csv")}
        href={api.homework.csv(classId, { homework: id })}
        download
      />
      {tasks.some(({ kind }) => kind.type === "positions") && (
        <Button icon={Printer} label={t("sheet-title")} href={worksheetLink(classId, { homework: id })} />
      )}
      <Button kind="icon" icon={Pencil} label={t("homework-change")} onClick={() => setDialog("change")} />
      <Button kind="icon" icon={Trash2} label={t("delete")} onClick={() => setDialog("delete")} />
    </>
  );
  const intro = dotted(
    t("homework-due", { day: formatWeekday(dueAt) }),
    t("homework-finished", { finished, all: rows.length }),
  );
  return (
    <Page title={title} intro={intro} actions={actions}>
      <div class="card homework-table">
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{t("homework-pupil")}</th>
              {tasks.map(({ title: name, kind }, number) => (
                <th key={number} scope="col">
                  {kind.type === "game" ? (
                    name
                  ) : (
                    <a
                      href={
                        kind.type === "lesson" ? stageLink(kind.stage) : homeworkLink(classId, id, number)
                      }
                    >
                      {name}
                    </a>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.name}>
                <th scope="row">
                  <button type="button" class="homework-name" onClick={() => setDialog(row)}>
                    <bdi>{row.realName}</bdi>
                  </button>
                </th>
                {tasks.map((task, number) => {
                  const progress = row.progress[number];
                  const showsClean = progress && progress.finished > 0 && task.kind.type !== "game";
                  return (
                    <td key={number}>
                      {progress && <Progress task={task} progress={progress} />}{" "}
                      <span class="muted small">
                        {dotted(
                          showsClean && t("homework-clean", { clean: progress.clean }),
                          progress?.late && t("homework-late"),
                        )}
                      </span>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {typeof dialog === "object" && (
        <PupilDialog classId={classId} homework={id} row={dialog} onClose={close} />
      )}
      {dialog === "change" && (
        <FormDialog
          title={t("homework-change")}
          action={t("save")}
          onSubmit={() => change().then(reload)}
          onClose={close}
        >
          <Field
            label={t("homework-name")}
            required
            value={heading.title}
            onInput={(text) => setHeading({ ...heading, title: text })}
          />
          <Field
            label={t("homework-date")}
            type="date"
            required
            value={heading.day}
            onInput={(day) => setHeading({ ...heading, day })}
          />
        </FormDialog>
      )}
      {dialog === "delete" && (
        <FormDialog
          title={t("homework-delete")}
          tone="destructive"
          onSubmit={() => api.homework.delete(classId, id).then(() => navigate(back, { replace: true }))}
          onClose={close}
        >
          <p>{t("homework-delete-text")}</p>
        </FormDialog>
      )}
    </Page>
  );
}
