import { Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../board/board";
import { returnToTyping } from "../board/focus";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import type { ExerciseView, StageView } from "../generated";
import { t } from "../i18n";
import { useKeys } from "../lib/hooks";
import { Button, IconButton } from "../ui/button";
import { showScores } from "./progress";
import { oneScore, type Standing } from "./scores";
import { stageLink } from "./stages";
import { BoardStars, describeStars, Rating } from "./stars";
import { type ExerciseState, useExercise } from "./use-exercise";
import { useSlidingPromotion } from "./use-sliding-promotion";

const SLIDE_MS = 180;

interface ExerciseProps {
  stage: StageView;
  exercise: ExerciseView;
  number: number;
  progress: Standing;
  /** The panel's heading. */
  children?: ComponentChildren;
}

export function ExerciseScreen(props: ExerciseProps) {
  const { stage, exercise, number } = props;
  const { now, attempt, hint, retry, restart } = useExercise(exercise, stage.about.id, number);
  const { suggestion } = now;
  const phase = attempt.busy ? "waiting" : now.phase;
  const note = attempt.refusal ? { text: attempt.refusal.message, tone: "bad" } : now.note;
  const learner = exercise.start.scene.turn;
  const shown = useSlidingPromotion(attempt.board.position, SLIDE_MS);
  useKeys({ h: hint });

  useEffect(() => {
    if (now.award) showScores(oneScore(stage.about.id, number - 1, now.award.stars));
    if (phase === "playing" && document.activeElement === document.body) returnToTyping();
  }, [phase]);

  const board = (
    <Board
      {...attempt.board}
      position={shown}
      orientation={learner}
      marks={{ ...now.marks, ...attempt.board.marks }}
      shapes={suggestion && [{ orig: suggestion.from, dest: suggestion.to, brush: "green" }]}
    >
      <BoardStars squares={now.stars} orientation={learner} />
    </Board>
  );
  return (
    <BoardLayout title={t("learn-exercise-title", { stage: stage.about.title, number })} board={board}>
      {props.children}
      <div class="panel-section grow lesson-body" data-phase={phase}>
        <p class="lesson-task">{exercise.task}</p>
        {now.stars.length > 0 && <p class="visually-hidden">{describeStars(now.stars)}</p>}
        <div role="status">
          {phase === "solved" && <Success {...props} now={now} />}
          {phase !== "solved" && note && <p class={`notice ${note.tone}`}>{note.text}</p>}
        </div>
        {phase !== "solved" && exercise.par > 1 && (
          <p class="muted small">
            {t(now.made > 0 ? "learn-made" : "learn-aim", { made: now.made, par: exercise.par })}
          </p>
        )}
        <div class="lesson-reminder muted">
          <h3>{t("learn-remember")}</h3>
          <p>{stage.remember}</p>
        </div>
      </div>
      <div class="panel-section row lesson-actions">
        <IconButton icon={RotateCcw} label={t("learn-restart")} onClick={restart} />
        {phase === "solved" && <Button kind="primary grow" {...nextStep(props)} onward focused />}
        {phase === "failed" && (
          <Button kind="primary grow" icon={Undo2} label={t("retry")} onClick={retry} focused />
        )}
        {(phase === "playing" || phase === "waiting") && (
          <Button
            kind="grow"
            icon={Lightbulb}
            label={now.hinted ? t("learn-show-move") : t("learn-hint")}
            onClick={hint}
            shortcut="h"
          />
        )}
      </div>
      <MoveInput onMove={attempt.type} />
    </BoardLayout>
  );
}

function Success({ exercise, now, ...place }: ExerciseProps & { now: ExerciseState }) {
  const { award, made } = now;
  const lostStar =
    made > exercise.par
      ? t("learn-over-par", { made, par: exercise.par })
      : award?.helped && t("learn-helped");
  const advice = award ? lostStar : t("learn-sign-in-for-stars");
  const last = place.number === place.stage.exercises.length && !place.progress.open;
  const praise = award ? t(`praise-${award.stars as 1 | 2 | 3}`) : t("learn-solved");
  return (
    <div class="lesson-success">
      {award && <Rating stars={award.stars} />}
      <p class="lesson-praise">{last ? t("learn-stage-done") : praise}</p>
      <p>{now.note?.text}</p>
      {advice && <p class="muted small">{advice}</p>}
    </div>
  );
}

/** The next exercise; after the last, one that was skipped; then the next stage; then a real game. */
function nextStep({ stage, number, progress }: ExerciseProps): { href: string; label: string } {
  const { id } = stage.about;
  if (number < stage.exercises.length) return { href: stageLink(id, number + 1), label: t("learn-next") };
  if (progress.solved > 0 && progress.open && progress.open !== number)
    return { href: stageLink(id, progress.open), label: t("learn-open-exercise", { number: progress.open }) };
  return stage.next
    ? { href: stageLink(stage.next.id), label: t("learn-next-stage", { stage: stage.next.title }) }
    : { href: "/computer", label: t("learn-play-computer") };
}
