import "./homework.css";
import { BookOpen, NotebookPen, Printer, Target } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { api, type ClassView, type RankedMistake } from "../../generated";
import { t } from "../../i18n";
import { dotted, formatPercent } from "../../i18n/format";
import { stageLink } from "../../learn/stages";
import { useTask } from "../../lib/hooks";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import { Section } from "../../ui/page";
import { Await, Empty, Meter, Problem } from "../../ui/states";
import { usePolled } from "../use-polled";
import { endOf, inAWeek } from "./dates";
import { homeworkLink, worksheetLink } from "./links";

const REFRESH_MS = 5000;
const PERIODS = { week: 7, month: 31, year: 366 };
const SHOWN = 10;

export function MistakesTab({ view: { id } }: { view: ClassView }) {
  const [days, setDays] = useState(PERIODS.month);
  const loaded = usePolled(() => api.homework.mistakes(id, { days }), REFRESH_MS, `${days}`);
  const { reviewed = 0, queued = 0 } = loaded.value?.reviews ?? {};
  const intro = dotted(
    reviewed > 0 && t("mistakes-games", { games: reviewed }),
    queued > 0 && t("mistakes-waiting", { games: queued }),
  );
  const period = (
    <Choice
      label={t("mistakes-period")}
      hideLabel
      options={(["week", "month", "year"] as const).map((it) => ({
        value: PERIODS[it],
        label: t(`mistakes-last-${it}`),
      }))}
      value={days}
      onChange={setDays}
    />
  );
  return (
    <Section title={t("mistakes-title")} intro={intro} actions={period}>
      <Await loaded={loaded}>
        {({ kinds }) => {
          const total = kinds.reduce((sum, { cost }) => sum + cost, 0);
          return (
            <>
              {kinds.length === 0 && <Empty icon={Target} message={t("mistakes-none")} />}
              <ol class="list wrapping">
                {kinds.slice(0, SHOWN).map((ranked) => (
                  <Row
                    key={JSON.stringify(ranked.kind)}
                    classId={id}
                    days={days}
                    ranked={ranked}
                    total={total}
                  />
                ))}
              </ol>
            </>
          );
        }}
      </Await>
    </Section>
  );
}

interface RowProps {
  classId: string;
  days: number;
  ranked: RankedMistake;
  total: number;
}

function Row({ classId, days, ranked: { kind, lesson, count, pupils, cost, ...named }, total }: RowProps) {
  const task = useTask();
  const [name, share] = [named.title ?? t("weakness-other"), cost / Math.max(1, total)];
  const [query, title] = [{ ...kind, days }, t("mistakes-homework-title", { name })];
  async function set() {
    const positions = (await api.homework.mistakePositions(classId, query)).map(({ find }) => find);
    const { id } = await api.homework.set(classId, {
      heading: { title, dueAt: endOf(inAWeek()) },
      tasks: [{ task: { title: name, kind: { type: "positions", count: positions.length } }, positions }],
    });
    navigate(homeworkLink(classId, id));
  }
  return (
    <li class="class-mistake">
      <div>
        <strong>{name}</strong>
        <p class="muted small">
          {dotted(
            t(named.title ? (kind.missed ? "weakness-missed" : "weakness-allowed") : "weakness-times", {
              count,
            }),
            t("mistakes-pupils", { pupils }),
          )}
        </p>
        {lesson && (
          <a class="icon-link small" href={stageLink(lesson.id)}>
            <BookOpen />
            {t("review-lesson", { title: lesson.title })}
          </a>
        )}
        <Problem message={task.error} />
      </div>
      <div class="homework-share">
        <span class="small">{t("mistakes-share", { share: formatPercent(share) })}</span>
        <Meter share={share} />
      </div>
      <div class="row">
        <Button kind="small" icon={NotebookPen} label={t("mistakes-set")} onClick={() => task.run(set)} />
        <Button
          kind="small"
          icon={Printer}
          label={t("sheet-title")}
          href={worksheetLink(classId, { ...query, title })}
        />
      </div>
    </li>
  );
}
