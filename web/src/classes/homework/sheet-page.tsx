import "../../tournaments/print/print.css";
import "./sheet.css";
import { ArrowLeft, Printer } from "lucide-preact";
import type { PageProps } from "../../app/router";
import { Diagram } from "../../board/diagram";
import { api, type SolvedPosition } from "../../generated";
import { t } from "../../i18n";
import { formatList, isolated } from "../../i18n/format";
import { writeMoves } from "../../i18n/notation";
import { useLoad } from "../../lib/hooks";
import { Button, IconButton } from "../../ui/button";
import { useTitle } from "../../ui/page";
import { Await } from "../../ui/states";
import { homeworkLink } from "./links";

interface Sheet {
  title: string;
  positions: SolvedPosition[];
  back: string;
}

/** Diagrams to solve on paper, and then their answers on a page of their own: of `?homework=`, or of a kind of mistake. */
export function SheetPage({ params: { id = "" }, query }: PageProps) {
  async function load(): Promise<Sheet> {
    const homework = query.get("homework");
    if (homework) {
      const sheet = await api.homework.sheet(id, homework);
      return {
        title: sheet.homework.title,
        positions: sheet.positions.flat(),
        back: homeworkLink(id, homework),
      };
    }
    const kind = {
      days: Number(query.get("days")),
      motif: query.get("motif"),
      missed: query.get("missed") === "true",
    };
    const positions = await api.homework.mistakePositions(id, kind);
    return { title: query.get("title") ?? t("sheet-title"), positions, back: `/classes/${id}/mistakes` };
  }
  return <Await loaded={useLoad(load, String(query))}>{(sheet) => <Paper {...sheet} />}</Await>;
}

function Paper({ title, positions, back }: Sheet) {
  useTitle(title);
  return (
    <div class="page medium print-page">
      <div class="print-controls">
        <IconButton icon={ArrowLeft} label={t("sheet-back")} href={back} />
        <Button kind="primary" icon={Printer} onClick={() => print()} label={t("event-print")} />
      </div>
      <div class="paper worksheet">
        <header>
          <h1>{title}</h1>
          <p>{t("sheet-name")}</p>
        </header>
        <ol>
          {positions.map((solved, index) => (
            <Exercise key={index} number={index + 1} {...solved} />
          ))}
        </ol>
      </div>
      <section class="paper answer-sheet">
        <h2>{t("sheet-answers", { title })}</h2>
        <ol class="list">
          {positions.map(({ answer, others, mistake }, index) => (
            <li key={index}>
              <b class="numeric">{index + 1}</b>
              <div>
                <strong class="notation">{writeMoves(answer)}</strong>
                <p class="muted">
                  {others.length > 0 &&
                    t("sheet-others", { moves: formatList(others.map(writeMoves).map(isolated)) })}{" "}
                  {mistake && t("sheet-mistake", { san: mistake })}
                </p>
              </div>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}

function Exercise({ number, find, position: { fen, turn, lastMove } }: SolvedPosition & { number: number }) {
  const names = (all: string) =>
    (turn === "white" ? [...all] : [...all].reverse()).map((it) => <span key={it}>{it}</span>);
  return (
    <li>
      <h2>{t("sheet-exercise", { number, color: turn })}</h2>
      <div class="lettered">
        <div aria-hidden="true">{names("87654321")}</div>
        <Diagram fen={fen} orientation={turn} lastMove={lastMove} />
        <div aria-hidden="true">{names("abcdefgh")}</div>
      </div>
      {find.prompt && <p class="small">{find.prompt}</p>}
    </li>
  );
}
