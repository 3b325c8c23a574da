import { ArrowRight, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../board/board";
import { returnToTyping, useFocus } from "../board/focus";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import type { ExerciseView, StageView } from "../generated";
import { t } from "../i18n";
import { useKeys } from "../lib/hooks";
import { IconButton } from "../ui/controls";
import { showScores } from "./progress";
import { oneScore, type Standing } from "./scores";
import { stageLink } from "./stages";
import { BoardStars, describeStars, Rating } from "./stars";
import { useExercise, type Work } from "./use-exercise";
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
  const { work, attempt, hint, retry, restart } = useExercise(exercise, stage.about.id, number);
  const { suggestion } = work;
  const phase = attempt.busy ? "waiting" : work.phase;
  const note = attempt.refusal ? { text: attempt.refusal.message, tone: "bad" } : work.note;
  const learner = exercise.start.scene.turn;
  const shown = useSlidingPromotion(attempt.board.position, SLIDE_MS);
  useKeys({ h: hint });

  useEffect(() => {
    if (work.award) showScores(oneScore(stage.about.id, number - 1, work.award.stars));
    if (phase === "playing" && document.activeElement === document.body) returnToTyping();
  }, [phase]);

  const board = (
    <Board
      {...attempt.board}
      position={shown}
      orientation={learner}
      marks={{ ...work.marks, ...attempt.board.marks }}
      shapes={suggestion && [{ orig: suggestion.from, dest: suggestion.to, brush: "green" }]}
    >
      <BoardStars squares={work.stars} orientation={learner} />
    </Board>
  );
  return (
    <BoardLayout title={t("learn-exercise-title", { stage: stage.about.title, number })} board={board}>
      {props.children}
      <div class="panel-section grow lesson-body" data-phase={phase}>
        <p class="lesson-task">{exercise.task}</p>
        {work.stars.length > 0 && <p class="visually-hidden">{describeStars(work.stars)}</p>}
        <div role="status">
          {phase === "solved" && <Success {...props} work={work} />}
          {phase !== "solved" && note && <p class={`notice ${note.tone}`}>{note.text}</p>}
        </div>
        {phase !== "solved" && exercise.par > 1 && (
          <p class="muted small">
            {t(work.made > 0 ? "learn-made" : "learn-aim", { made: work.made, par: exercise.par })}
          </p>
        )}
        <div class="lesson-reminder muted">
          <h3>{t("learn-remember")}</h3>
          <p>{stage.remember}</p>
        </div>
      </div>
      <div class="panel-section row lesson-actions">
        <IconButton icon={RotateCcw} label={t("learn-restart")} onClick={restart} />
        {phase === "solved" && <Onward {...props} />}
        {phase === "failed" && <Retry onClick={retry} />}
        {(phase === "playing" || phase === "waiting") && (
          <button type="button" class="button grow" aria-keyshortcuts="h" onClick={hint}>
            <Lightbulb />
            {work.hinted ? t("learn-show-move") : t("learn-hint")}
          </button>
        )}
      </div>
      <MoveInput onMove={attempt.type} />
    </BoardLayout>
  );
}

function Retry({ onClick }: { onClick(): void }) {
  return (
    <button ref={useFocus<HTMLButtonElement>()} type="button" class="button primary grow" onClick={onClick}>
      <Undo2 />
      {t("retry")}
    </button>
  );
}

function Success({ exercise, work, ...place }: ExerciseProps & { work: Work }) {
  const { award, made } = work;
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
      <p>{work.note?.text}</p>
      {advice && <p class="muted small">{advice}</p>}
    </div>
  );
}

/** The next exercise; after the last, one that was skipped; then the next stage; then a real game. */
function onward({ stage, number, progress }: ExerciseProps): [link: string, label: string] {
  const { id } = stage.about;
  if (number < stage.exercises.length) return [stageLink(id, number + 1), t("learn-next")];
  if (progress.solved > 0 && progress.open && progress.open !== number)
    return [stageLink(id, progress.open), t("learn-open-exercise", { number: progress.open })];
  return stage.next
    ? [stageLink(stage.next.id), t("learn-next-stage", { stage: stage.next.title })]
    : ["/computer", t("learn-play-computer")];
}

function Onward(props: ExerciseProps) {
  const [link, label] = onward(props);
  return (
    <a ref={useFocus<HTMLAnchorElement>()} class="button primary grow" href={link}>
      {label}
      <ArrowRight />
    </a>
  );
}
