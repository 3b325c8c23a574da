import { Check, X } from "lucide-preact";
import { Diagram } from "../../board/diagram";
import { api, type HomeworkRow, type ItemReport, type SolvedPosition } from "../../generated";
import { t } from "../../i18n";
import { writeMoves } from "../../i18n/notation";
import { stageLink } from "../../learn/stages";
import { useLoad } from "../../lib/hooks";
import { Dialog } from "../../ui/dialog";
import { Await } from "../../ui/states";

interface PupilProps {
  classId: string;
  homework: string;
  row: HomeworkRow;
  onClose(): void;
}

/** Every move that one pupil has tried. */
export function PupilDialog({ classId, homework, row, onClose }: PupilProps) {
  const loaded = useLoad(() =>
    Promise.all([api.homework.sheet(classId, homework), api.homework.pupil(classId, homework, row.name)]),
  );
  return (
    <Dialog title={row.realName} onClose={onClose}>
      <Await loaded={loaded}>
        {([sheet, reports]) =>
          sheet.homework.tasks.map(({ title, kind }, task) => (
            <section key={task} class="stack tight pupil-work">
              <h3>{title}</h3>
              {reports[task]?.length === 0 && <p class="muted">{t("homework-result-none")}</p>}
              <ol>
                {reports[task]?.map((report, item) => (
                  <Item
                    key={item}
                    number={item + 1}
                    report={report}
                    solved={sheet.positions[task]?.[item]}
                    link={kind.type === "lesson" ? stageLink(kind.stage, item + 1) : undefined}
                  />
                ))}
              </ol>
            </section>
          ))
        }
      </Await>
    </Dialog>
  );
}

interface ItemProps {
  number: number;
  report: ItemReport;
  solved?: SolvedPosition;
  link?: string;
}

function Item({ number, report: { mark, tries, game }, solved, link }: ItemProps) {
  if (game)
    return (
      <li>
        <a href={`/game/${game[0]}`}>{t(`homework-result-${game[1] ?? "unfinished"}`)}</a>
      </li>
    );
  const words = t(`homework-item-${mark}`, { number });
  return (
    <li>
      {solved && <Diagram fen={solved.position.fen} orientation={solved.position.turn} />}
      <div class="grow">
        <p class="small">{link ? <a href={link}>{words}</a> : words}</p>
        <p class="row notation">
          {tries.map(([san, right], index) => {
            const Icon = right ? Check : X;
            return (
              <span key={index} class={`badge task-progress ${right ? "good" : "bad"}`}>
                <Icon
                  role="img"
                  aria-hidden={false}
                  aria-label={t(right ? "homework-right" : "homework-wrong")}
                />
                {writeMoves(san)}
              </span>
            );
          })}
        </p>
        {solved && <p class="muted small notation">{writeMoves(solved.answer)}</p>}
      </div>
    </li>
  );
}
