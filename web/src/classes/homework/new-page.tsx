import { BookOpen, Bot, FileUp, LibraryBig, PencilRuler, Puzzle, School, Trash2, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { navigate, type PageProps } from "../../app/router";
import { Diagram } from "../../board/diagram";
import { api, type TaskDraft } from "../../generated";
import { t } from "../../i18n";
import { useLoad, useTask } from "../../lib/hooks";
import { fetchFile } from "../../lib/http";
import { createTabList, useStore } from "../../lib/store";
import { Button, IconButton } from "../../ui/button";
import { Field, Select } from "../../ui/controls";
import { Form } from "../../ui/form";
import { EmptyPage, Page } from "../../ui/page";
import { Await, Problem } from "../../ui/states";
import { endOf, inAWeek } from "./dates";
import { homeworkLink } from "./links";
import { TASK_ICONS } from "./progress";
import { StudyDialog } from "./study-dialog";
import {
  FileDialog,
  fileTask,
  GameDialog,
  LessonDialog,
  OwnPositionDialog,
  PuzzlesDialog,
} from "./task-dialogs";

const KINDS = [
  ["lesson", BookOpen, LessonDialog],
  ["puzzles", Puzzle, PuzzlesDialog],
  ["game", Bot, GameDialog],
  ["position", PencilRuler, OwnPositionDialog],
  ["study", LibraryBig, StudyDialog],
  ["file", FileUp, FileDialog],
] as const;

/** It outlasts a reload, and a visit to a study for another chapter. */
const draft = createTabList<TaskDraft>("homework-draft");

/** `?class=` chooses the class. `?pgn=` is the path of a file to add as positions, under `?title=`. */
export function NewPage({ query }: PageProps) {
  const classes = useLoad(async () => (await api.classes.list()).filter(({ archived }) => !archived));
  return (
    <Await loaded={classes}>
      {(all) =>
        all.length > 0 ? (
          <NewHomework classes={Object.fromEntries(all.map(({ id, name }) => [id, name]))} query={query} />
        ) : (
          <EmptyPage title={t("homework-new")} icon={School} message={t("homework-needs-class")}>
            <Button kind="primary" label={t("homework-to-classes")} href="/classes" />
          </EmptyPage>
        )
      }
    </Await>
  );
}

function NewHomework({ classes, query }: { classes: Record<string, string>; query: URLSearchParams }) {
  const ids = Object.keys(classes);
  const [classId, setClassId] = useState(ids.find((id) => id === query.get("class")) ?? ids[0] ?? "");
  const [title, setTitle] = useState("");
  const [day, setDay] = useState(inAWeek);
  const [adding, setAdding] = useState<(typeof KINDS)[number]>();
  const [faults, setFaults] = useState<string[]>([]);
  const [tasks, reading] = [useStore(draft), useTask()];

  /** Positions join the last task, if that has their title. */
  function add(added: TaskDraft, leftOut: string[] = []) {
    setFaults(leftOut);
    const [others, last] = [draft.get().slice(0, -1), draft.get().at(-1)];
    if (added.task.kind.type !== "positions") draft.set([...draft.get(), added]);
    else if (last?.task.title === added.task.title && last.positions.length > 0)
      draft.set([...others, { ...last, positions: [...last.positions, ...added.positions] }]);
    else if (added.positions.length > 0) draft.set([...draft.get(), added]);
  }

  useEffect(() => {
    const [path, name] = [query.get("pgn"), query.get("title") || t("task-own-title")];
    if (!path?.startsWith("/app/")) return;
    void reading.run(async () => {
      const read = await api.homework.read(classId, await fetchFile(path));
      add(fileTask(name, read), read.faults);
      navigate(`?class=${classId}`, { replace: true });
    });
  }, []);

  async function set() {
    const heading = { title: title.trim() || (tasks[0]?.task.title ?? ""), dueAt: endOf(day) };
    const { id } = await api.homework.set(classId, { heading, tasks });
    draft.set([]);
    navigate(homeworkLink(classId, id), { replace: true });
  }

  const replace = (number: number, ...by: TaskDraft[]) =>
    draft.set(tasks.flatMap((it, at) => (at === number ? by : it)));
  const Adding = adding?.[2];
  return (
    <Page title={t("homework-new")} intro={classes[classId]} width="medium">
      <div class="card">
        <Form action={t("homework-set")} onSubmit={set}>
          {ids.length > 1 && (
            <Select label={t("homework-class")} options={classes} value={classId} onChange={setClassId} />
          )}
          <div class="field-pair">
            <Field
              label={t("homework-name")}
              placeholder={tasks[0]?.task.title}
              value={title}
              onInput={setTitle}
            />
            <Field label={t("homework-date")} type="date" required value={day} onInput={setDay} />
          </div>
          <ol class="list draft-tasks">
            {tasks.map((task, number) => (
              <Drafted key={number} drafted={task} onReplace={(...by) => replace(number, ...by)} />
            ))}
          </ol>
          <Problem message={reading.error ?? faults.join(" ")} />
          <fieldset>
            <legend class="label">{t("task-add-one")}</legend>
            <div class="row">
              {KINDS.map((kind) => (
                <Button
                  key={kind[0]}
                  icon={kind[1]}
                  label={t(`task-add-${kind[0]}`)}
                  onClick={() => setAdding(kind)}
                />
              ))}
            </div>
          </fieldset>
        </Form>
      </div>
      {Adding && <Adding classId={classId} onAdd={add} onClose={() => setAdding(undefined)} />}
    </Page>
  );
}

function Drafted({ drafted, onReplace }: { drafted: TaskDraft; onReplace(...by: TaskDraft[]): void }) {
  const { task, positions } = drafted;
  const Icon = TASK_ICONS[task.kind.type];
  const drop = (item: number) =>
    positions.length > 1
      ? onReplace({ task, positions: positions.filter((_, at) => at !== item) })
      : onReplace();
  return (
    <li>
      <Icon />
      <input
        class="input grow"
        aria-label={t("task-title")}
        required
        value={task.title}
        onInput={(event) => onReplace({ positions, task: { ...task, title: event.currentTarget.value } })}
      />
      <IconButton icon={Trash2} label={t("task-remove", { task: task.title })} onClick={() => onReplace()} />
      <ul>
        {positions.map(({ fen, lastMove }, item) => (
          <li key={item}>
            <Diagram fen={fen} lastMove={lastMove} orientation={fen.includes(" b ") ? "black" : "white"} />
            <IconButton
              icon={X}
              label={t("task-remove-position", { number: item + 1 })}
              onClick={() => drop(item)}
            />
          </li>
        ))}
      </ul>
    </li>
  );
}
