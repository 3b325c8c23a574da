import "./homework.css";
import { BookOpen, Bot, Check, type LucideIcon, Puzzle } from "lucide-preact";
import type { HomeworkTask, TaskKind, TaskProgress } from "../../generated";
import { t } from "../../i18n";

export const TASK_ICONS: Record<TaskKind["type"], LucideIcon> = {
  lesson: BookOpen,
  positions: Puzzle,
  game: Bot,
};

export function isDone({ finished, of }: TaskProgress): boolean {
  return finished === of;
}

/** "3 of 6", or a game's result. */
export function Progress({ task, progress }: { task: HomeworkTask; progress: TaskProgress }) {
  const { finished, of, result } = progress;
  const tone = isDone(progress) ? "good" : finished > 0 || result ? "warning" : "";
  return (
    <span class={`badge task-progress ${tone}`}>
      {isDone(progress) && <Check aria-label={t("done")} role="img" aria-hidden={false} />}
      {task.kind.type === "game"
        ? t(`homework-result-${result ?? "none"}`)
        : t("homework-count", { finished, of })}
    </span>
  );
}
