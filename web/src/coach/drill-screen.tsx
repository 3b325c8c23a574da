import "./coach.css";
import { BookOpen, ChartSpline, Eye } from "lucide-preact";
import { Board } from "../board/board";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import { TaskPrompt } from "../board/task";
import type { DrillCard, DrillSolution } from "../generated";
import { t } from "../i18n";
import { dotted, fromNow } from "../i18n/format";
import { stageLink } from "../learn/stages";
import { describeGame, opponents } from "../review/about";
import { Glyph } from "../review/glyph";
import { Button } from "../ui/button";
import { useDrill } from "./use-drill";

export function DrillScreen({ card, due, onNext }: { card: DrillCard; due: number; onNext(): void }) {
  const { prompt, marks, end, attempt, giveUp } = useDrill(card);
  const side = card.position.turn;
  const board = <Board {...attempt.board} orientation={side} marks={marks ?? attempt.board.marks} />;
  return (
    <BoardLayout title={t("coach-drills")} board={board}>
      <div class="panel-section task-heading drill-heading">
        <h2 class="grow">{t("coach-drills")}</h2>
        {card.isNew && <span class="badge warning">{t("drill-is-new")}</span>}
        <span class="badge accent">{t("drill-left", { cards: end ? due - 1 : due })}</span>
        <p class="muted small">{dotted(opponents(card.about), describeGame(card.about))}</p>
      </div>
      <div class="panel-section grow task-body">
        <TaskPrompt side={side} prompt={prompt} refusal={attempt.refusal} />
        <div class="stack tight" role="status">
          {end && <Explanation card={card} solution={end.solution} />}
          {end && <p class="muted small">{t("drill-back", { when: fromNow(end.dueInMs) })}</p>}
        </div>
      </div>
      <div class="panel-section task-actions">
        {end ? (
          <Button kind="primary" label={t("drill-next")} onClick={onNext} onward focused />
        ) : (
          <Button icon={Eye} label={t("drill-give-up")} onClick={giveUp} />
        )}
      </div>
      {!end && <MoveInput onMove={attempt.type} />}
    </BoardLayout>
  );
}

function Explanation({ card, solution: { played, fault } }: { card: DrillCard; solution: DrillSolution }) {
  return (
    <div class="drill-explanation">
      <h3>
        {t("drill-played", { san: played })} <Glyph judgement={fault?.judgement} />
      </h3>
      <p>{fault?.text}</p>
      <div class="row small">
        <a class="icon-link" href={`/review/${card.about.id}?ply=${card.ply + 1}`}>
          <ChartSpline />
          {t("drill-to-review")}
        </a>
        {fault?.lesson && (
          <a class="icon-link" href={stageLink(fault.lesson.id)}>
            <BookOpen />
            {t("review-lesson", { title: fault.lesson.title })}
          </a>
        )}
      </div>
    </div>
  );
}
