import { ArrowRight, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../board/board";
import { returnToTyping, useFocus } from "../board/focus";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import type { ExerciseView, StageView } from "../generated";
import { useKeys } from "../lib/hooks";
import { IconButton } from "../ui/controls";
import { words } from "../words/learn";
import { showScores } from "./progress";
import { oneScore, type Standing } from "./scores";
import { stageLink } from "./stages";
import { BoardStars, Rating } from "./stars";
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
    <BoardLayout title={`${stage.about.title}: ${words.exercise(number)}`} board={board}>
      {props.children}
      <div class="panel-section grow lesson-body" data-phase={phase}>
        <p class="lesson-task">{exercise.task}</p>
        {work.stars.length > 0 && <p class="visually-hidden">{words.starsAt(work.stars)}</p>}
        <div role="status">
          {phase === "solved" && <Success {...props} work={work} />}
          {phase !== "solved" && note && <p class={`notice ${note.tone}`}>{note.text}</p>}
        </div>
        {phase !== "solved" && exercise.par > 1 && (
          <p class="muted small">{words.moves(work.made, exercise.par)}</p>
        )}
        <div class="lesson-reminder muted">
          <h3>{words.remember}</h3>
          <p>{stage.remember}</p>
        </div>
      </div>
      <div class="panel-section row lesson-actions">
        <IconButton icon={RotateCcw} label={words.restart} onClick={restart} />
        {phase === "solved" && <Onward {...props} />}
        {phase === "failed" && <Retry onClick={retry} />}
        {(phase === "playing" || phase === "waiting") && (
          <button type="button" class="button grow" aria-keyshortcuts="h" onClick={hint}>
            <Lightbulb />
            {work.hinted ? words.showMove : words.hint}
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
      {words.retry}
    </button>
  );
}

function Success({ exercise, work, ...place }: ExerciseProps & { work: Work }) {
  const { award, made } = work;
  const lostStar = made > exercise.par ? words.overPar(made, exercise.par) : award?.helped && words.helped;
  const advice = award ? lostStar : words.signInForStars;
  const last = place.number === place.stage.exercises.length && !place.progress.open;
  const praise = award ? words.praise[award.stars - 1] : words.solved;
  return (
    <div class="lesson-success">
      {award && <Rating stars={award.stars} />}
      <p class="lesson-praise">{last ? words.stageDone : praise}</p>
      <p>{work.note?.text}</p>
      {advice && <p class="muted small">{advice}</p>}
    </div>
  );
}

/** The next exercise; after the last, one that was skipped; then the next stage; then a real game. */
function onward({ stage, number, progress }: ExerciseProps): [link: string, label: string] {
  const { id } = stage.about;
  if (number < stage.exercises.length) return [stageLink(id, number + 1), words.next];
  if (progress.solved > 0 && progress.open && progress.open !== number)
    return [stageLink(id, progress.open), words.openExercise(progress.open)];
  return stage.next
    ? [stageLink(stage.next.id), words.nextStage(stage.next.title)]
    : ["/computer", words.playComputer];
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
