import "../../computer/computer.css";
import { useState } from "preact/hooks";
import { Diagram } from "../../board/diagram";
import { positionAfter } from "../../board/placement";
import { OpponentField } from "../../computer/opponent-field";
import {
  api,
  type Computer,
  type FindTheMove,
  type ReadPositions,
  type TaskDraft,
  type TeacherLineView,
} from "../../generated";
import { t } from "../../i18n";
import { useLoad, useTask } from "../../lib/hooks";
import { readForUpload } from "../../lib/http";
import { isDescribed, themeTitle } from "../../puzzles/themes";
import { Button } from "../../ui/button";
import { Choice, Field, labels, Select, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { FormDialog } from "../../ui/form";
import { Await, Problem } from "../../ui/states";
import { TextOrFile } from "../../ui/text-or-file";
import { PositionDialog } from "../position-dialog";

export interface TaskDialogProps {
  classId: string;
  /** `faults` say what was left out. */
  onAdd(draft: TaskDraft, faults?: string[]): void;
  onClose(): void;
}

/** The server takes no more. */
const TITLE_CHARACTERS = 80;
const LEVELS = { first: 400, easy: 800, medium: 1200, hard: 1600 };

function positionsTask(title: string, positions: FindTheMove[]): TaskDraft {
  return { task: { title, kind: { type: "positions", count: positions.length } }, positions };
}

export function fileTask(title: string, { positions }: ReadPositions): TaskDraft {
  return positionsTask(
    [...title].slice(0, TITLE_CHARACTERS).join(""),
    positions.map(({ find }) => find),
  );
}

export function LessonDialog({ onAdd, onClose }: TaskDialogProps) {
  const course = useLoad(() => api.lessons.course());
  const stages = course.value?.flatMap((chapter) => chapter.stages) ?? [];
  const [chosen, choose] = useState("");
  const stage = stages.find(({ id }) => id === chosen) ?? stages[0];
  async function add() {
    const title = t("task-lesson-title", { stage: stage?.title ?? "" });
    if (stage) onAdd({ task: { title, kind: { type: "lesson", stage: stage.id } }, positions: [] });
  }
  return (
    <FormDialog title={t("task-add-lesson")} action={t("task-add")} onSubmit={add} onClose={onClose}>
      <Await loaded={course}>
        {() => (
          <>
            <Select
              label={t("task-stage")}
              options={Object.fromEntries(stages.map(({ id, title }) => [id, title]))}
              value={stage?.id ?? ""}
              onChange={choose}
            />
            <p class="muted">{stage?.summary}</p>
          </>
        )}
      </Await>
    </FormDialog>
  );
}

export function PuzzlesDialog({ classId, onAdd, onClose }: TaskDialogProps) {
  const known = useLoad(() => api.puzzles.themes()).value?.themes ?? [];
  const themes = known.map(([name]) => name).filter(isDescribed);
  themes.sort((one, other) => themeTitle(one).localeCompare(themeTitle(other)));
  const [theme, setTheme] = useState("");
  const [level, setLevel] = useState<keyof typeof LEVELS>("easy");
  const [count, setCount] = useState("6");
  async function add() {
    const found = await api.homework.puzzles(classId, { theme, rating: LEVELS[level], count: Number(count) });
    const title = theme ? t("puzzles-title-themed", { theme: themeTitle(theme) }) : t("puzzles-title");
    onAdd(fileTask(title, { positions: found, faults: [] }));
  }
  return (
    <FormDialog title={t("task-add-puzzles")} action={t("task-add")} onSubmit={add} onClose={onClose}>
      <Select
        label={t("task-theme")}
        options={{ "": t("task-any-theme"), ...labels(themes, themeTitle) }}
        value={theme}
        onChange={setTheme}
      />
      <Choice
        label={t("task-level")}
        options={(["first", "easy", "medium", "hard"] as const).map((value) => ({
          value,
          label: t(`task-level-${value}`),
        }))}
        value={level}
        onChange={setLevel}
      />
      <Field
        label={t("task-count")}
        type="number"
        required
        min={1}
        max={100}
        value={count}
        onInput={setCount}
      />
    </FormDialog>
  );
}

export function GameDialog({ classId, onAdd, onClose }: TaskDialogProps) {
  const menu = useLoad(() => api.games.opponents());
  const [computer, setComputer] = useState<Computer>({ type: "level", level: 1 });
  const [mustWin, setMustWin] = useState(false);
  const [fen, setFen] = useState<string | null>(null);
  const [isChoosing, setChoosing] = useState(false);
  async function add() {
    const opponent =
      computer.type === "level"
        ? t("task-opponent-level", { level: computer.level })
        : computer.type === "rated"
          ? t("task-opponent-rated", { rating: String(computer.rating) })
          : t("computer-classic");
    const title = t(mustWin ? "task-win-title" : "task-game-title", { opponent });
    onAdd({ task: { title, kind: { type: "game", computer, fen, mustWin } }, positions: [] });
  }
  return (
    <>
      <FormDialog title={t("task-add-game")} action={t("task-add")} onSubmit={add} onClose={onClose}>
        <Await loaded={menu}>
          {(all) => <OpponentField menu={all} computer={computer} onChange={setComputer} />}
        </Await>
        <Switch
          label={t("task-must-win")}
          hint={t("task-must-win-hint")}
          checked={mustWin}
          onChange={setMustWin}
        />
        <div class="bar chosen-position">
          {fen && <Diagram fen={fen} />}
          <Button
            kind="small"
            label={t(fen ? "position-change" : "task-from-position")}
            onClick={() => setChoosing(true)}
          />
        </div>
      </FormDialog>
      {isChoosing && (
        <PositionDialog
          classId={classId}
          title={t("task-from-position")}
          action={t("position-use")}
          fen={fen}
          onChoose={(line) => setFen(positionAfter(line).fen)}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

export function OwnPositionDialog({ classId, onAdd, onClose }: TaskDialogProps) {
  const [prompt, setPrompt] = useState("");
  function add({ start: { fen }, moves }: TeacherLineView) {
    const line = moves.map(({ uci }) => ({ uci, also: [], comment: "" }));
    const find: FindTheMove = { fen, variant: "standard", lastMove: null, prompt, line, mistake: null };
    onAdd(positionsTask(t("task-own-title"), [find]));
  }
  return (
    <PositionDialog
      classId={classId}
      title={t("task-add-position")}
      action={t("task-add")}
      withAnswer
      onChoose={add}
      onClose={onClose}
    >
      <Field label={t("task-prompt")} value={prompt} onInput={setPrompt} />
    </PositionDialog>
  );
}

export function FileDialog({ classId, onAdd, onClose }: TaskDialogProps) {
  const task = useTask();
  async function add(file: Blob) {
    const read = await api.homework.read(classId, await readForUpload(file));
    onAdd(fileTask(t("task-own-title"), read), read.faults);
    onClose();
  }
  return (
    <Dialog title={t("task-add-file")} onClose={onClose}>
      <p class="muted">{t("task-file-hint")}</p>
      <TextOrFile
        label={t("task-add-file")}
        placeholder={t("task-file-placeholder")}
        action={t("task-add")}
        accept=".pgn,.txt"
        busy={task.busy}
        onGiven={(file) => task.run(() => add(file))}
      />
      <Problem message={task.error} />
    </Dialog>
  );
}
