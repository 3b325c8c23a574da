import { CircleCheckBig } from "lucide-preact";
import { navigate } from "../../app/router";
import { api, type OwnHomework } from "../../generated";
import { t } from "../../i18n";
import { formatWeekday } from "../../i18n/format";
import { stageLink } from "../../learn/stages";
import { useTask } from "../../lib/hooks";
import { Button } from "../../ui/button";
import { Section } from "../../ui/page";
import { Await, Empty, Problem } from "../../ui/states";
import { usePolled } from "../use-polled";
import { homeworkLink } from "./links";
import { isDone, Progress, TASK_ICONS } from "./progress";

const REFRESH_MS = 15_000;
/** Homework that is later than this no longer stands before the rest. */
const FORGIVEN_MS = 14 * 86_400_000;

/** A pupil's homework: what is due, the soonest first, and then the rest. */
export function OwnHomeworkList({ classId }: { classId: string }) {
  const isDue = ({ homework, progress }: OwnHomework) =>
    !progress.every(isDone) && homework.dueAt > Date.now() - FORGIVEN_MS;
  const card = (own: OwnHomework) => <Card key={own.homework.id} classId={classId} own={own} />;
  return (
    <Await loaded={usePolled(() => api.homework.own(classId), REFRESH_MS)}>
      {(all) => (
        <>
          {all.filter(isDue).reverse().map(card)}
          {!all.some(isDue) && (
            <div class="card">
              <Empty icon={CircleCheckBig} message={t("homework-none-due")} />
            </div>
          )}
          {!all.every(isDue) && (
            <details class="earlier-homework">
              <summary>{t("homework-earlier")}</summary>
              <div class="stack">{all.filter((own) => !isDue(own)).map(card)}</div>
            </details>
          )}
        </>
      )}
    </Await>
  );
}

function Card({ classId, own: { homework, progress } }: { classId: string; own: OwnHomework }) {
  const starting = useTask();
  const play = (task: number) =>
    starting.run(async () => navigate(`/game/${(await api.homework.play(classId, homework.id, task)).game}`));
  const isLate = homework.dueAt < Date.now() && !progress.every(isDone);
  return (
    <Section
      title={homework.title}
      intro={t("homework-due", { day: formatWeekday(homework.dueAt) })}
      actions={isLate && <span class="badge warning">{t("homework-overdue")}</span>}
    >
      <ul class="list wrapping">
        {homework.tasks.map((task, number) => {
          const [{ kind }, Icon, own] = [task, TASK_ICONS[task.kind.type], progress[number]];
          const link =
            kind.type === "lesson" ? stageLink(kind.stage) : homeworkLink(classId, homework.id, number);
          const step = !own || isDone(own) ? "again" : own.finished > 0 ? "go-on" : "start";
          return (
            own && (
              <li key={number}>
                <p class="bar">
                  <Icon />
                  <strong class="grow">{task.title}</strong>
                </p>
                <Progress task={task} progress={own} />
                <Button
                  kind={isDone(own) ? "small" : "small primary"}
                  label={kind.type === "game" ? t("homework-play") : t(`homework-step-${step}`)}
                  {...(kind.type === "game" ? { onClick: () => play(number) } : { href: link })}
                />
              </li>
            )
          );
        })}
      </ul>
      <Problem message={starting.error} />
    </Section>
  );
}
