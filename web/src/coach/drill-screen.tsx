import "./coach.css";
import { ArrowRight, BookOpen, ChartSpline, Eye } from "lucide-preact";
import { Board } from "../board/board";
import { useFocus } from "../board/focus";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import { TaskPrompt } from "../board/task";
import type { DrillCard, DrillSolution } from "../generated";
import { t } from "../i18n";
import { fromNow } from "../i18n/format";
import { stageLink } from "../learn/stages";
import { describeGame, opponents } from "../review/about";
import { Glyph } from "../review/glyph";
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
        <p class="muted small">
          {[opponents(card.about), describeGame(card.about)].filter(Boolean).join(" · ")}
        </p>
      </div>
      <div class="panel-section grow task-body">
        <TaskPrompt side={side} prompt={prompt} refusal={attempt.refusal} />
        <div class="stack tight" role="status">
          {end && <Moral card={card} solution={end.solution} />}
          {end && <p class="muted small">{t("drill-back", { when: fromNow(end.dueInMs) })}</p>}
        </div>
      </div>
      <div class="panel-section task-actions">
        {end ? (
          <Next onClick={onNext} />
        ) : (
          <button type="button" class="button" onClick={giveUp}>
            <Eye />
            {t("drill-give-up")}
          </button>
        )}
      </div>
      {!end && <MoveInput onMove={attempt.type} />}
    </BoardLayout>
  );
}

function Moral({ card, solution: { played, fault } }: { card: DrillCard; solution: DrillSolution }) {
  return (
    <div class="drill-moral">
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

function Next({ onClick }: { onClick(): void }) {
  return (
    <button ref={useFocus<HTMLButtonElement>()} type="button" class="button primary" onClick={onClick}>
      {t("drill-next")}
      <ArrowRight />
    </button>
  );
}
