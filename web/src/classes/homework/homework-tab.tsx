import "./homework.css";
import { Download, NotebookPen, Plus } from "lucide-preact";
import { api, type ClassView } from "../../generated";
import { t } from "../../i18n";
import { dotted, formatWeekday } from "../../i18n/format";
import { Button } from "../../ui/button";
import { Section } from "../../ui/page";
import { Await, Empty, Meter } from "../../ui/states";
import { usePolled } from "../use-polled";
import { homeworkLink } from "./links";
import { OwnHomeworkList } from "./own-list";

const REFRESH_MS = 5000;

export function HomeworkTab({ view }: { view: ClassView }) {
  return view.teaches ? <SetHomework view={view} /> : <OwnHomeworkList classId={view.id} />;
}

function SetHomework({ view: { id, pupils } }: { view: ClassView }) {
  const loaded = usePolled(() => api.homework.list(id), REFRESH_MS);
  const actions = (
    <div class="row">
      {Boolean(loaded.value?.length) && (
        <Button icon={Download} label={t("homework-csv-all")} href={api.homework.csv(id, {})} download />
      )}
      <Button kind="primary" icon={Plus} label={t("homework-new")} href={`/homework/new?class=${id}`} />
    </div>
  );
  return (
    <Section title={t("homework-title")} actions={actions}>
      <Await loaded={loaded}>
        {(all) => (
          <>
            {all.length === 0 && <Empty icon={NotebookPen} message={t("homework-none-set")} />}
            <ul class="list wrapping">
              {all.map(({ homework, finished }) => (
                <li key={homework.id}>
                  <div>
                    <a class="homework-name" href={homeworkLink(id, homework.id)}>
                      {homework.title}
                    </a>
                    <p class="muted small">
                      {dotted(
                        t("homework-due", { day: formatWeekday(homework.dueAt) }),
                        t("homework-tasks", { tasks: homework.tasks.length }),
                      )}
                    </p>
                  </div>
                  <div class="homework-share">
                    <span class="small">{t("homework-finished", { finished, all: pupils.length })}</span>
                    <Meter share={finished / Math.max(1, pupils.length)} />
                  </div>
                </li>
              ))}
            </ul>
          </>
        )}
      </Await>
    </Section>
  );
}
