import { ArrowRight, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../board/board";
import { noteTyping, returnToTyping, useFocus } from "../board/focus";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import { marksOn } from "../board/placement";
import type { ExerciseView, LegalMove, StageView } from "../generated";
import { useKeys } from "../lib/hooks";
import { IconButton } from "../ui/controls";
import { words } from "../words/learn";
import { showScores } from "./progress";
import { oneScore, type Standing } from "./scores";
import { stageLink } from "./stages";
import { BoardStars, Rating } from "./stars";
import { type Attempt, useExercise } from "./use-exercise";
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
  const { attempt, play, hint, retry, restart } = useExercise(
    exercise,
    `/app/lessons/${stage.about.id}/${number}`,
  );
  const { phase, note, suggestion } = attempt;
  const learner = exercise.start.scene.turn;
  const shown = useSlidingPromotion(attempt.shown, SLIDE_MS);
  useKeys({ h: hint });

  useEffect(() => {
    if (attempt.award) showScores(oneScore(stage.about.id, number - 1, attempt.award.stars));
    if (phase === "playing" && document.activeElement === document.body) returnToTyping();
  }, [phase]);
  useEffect(returnToTyping, []);

  function move(text: string, typed: boolean, legal?: LegalMove) {
    noteTyping(typed);
    void play(text, legal);
  }

  const board = (
    <Board
      position={shown}
      orientation={learner}
      player={phase === "playing" ? learner : undefined}
      legal={phase === "playing" ? attempt.state.legal : []}
      onMove={(legal) => move(legal.uci, false, legal)}
      onIllegal={(uci) => move(uci, false)}
      marks={marksOn(note?.squares ?? [], "bad")}
      shapes={suggestion && [{ orig: suggestion.from, dest: suggestion.to, brush: "green" }]}
    >
      <BoardStars squares={attempt.stars} orientation={learner} />
    </Board>
  );
  return (
    <BoardLayout title={`${stage.about.title}: ${words.exercise(number)}`} board={board}>
      {props.children}
      <div class="panel-section grow lesson-body" data-phase={phase}>
        <p class="lesson-task">{exercise.task}</p>
        {attempt.stars.length > 0 && <p class="visually-hidden">{words.starsAt(attempt.stars)}</p>}
        <div role="status">
          {phase === "solved" && <Success {...props} attempt={attempt} />}
          {phase !== "solved" && note && <p class={`notice ${note.tone}`}>{note.text}</p>}
        </div>
        {phase !== "solved" && exercise.par > 1 && (
          <p class="muted small">{words.moves(attempt.made, exercise.par)}</p>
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
            {attempt.hinted ? words.showMove : words.hint}
          </button>
        )}
      </div>
      <MoveInput onMove={(text) => move(text, true)} />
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

function Success({ exercise, attempt, ...place }: ExerciseProps & { attempt: Attempt }) {
  const { award, made } = attempt;
  const lostStar = made > exercise.par ? words.overPar(made, exercise.par) : award?.helped && words.helped;
  const advice = award ? lostStar : words.signInForStars;
  const last = place.number === place.stage.exercises.length && !place.progress.open;
  const praise = award ? words.praise[award.stars - 1] : words.solved;
  return (
    <div class="lesson-success">
      {award && <Rating stars={award.stars} />}
      <p class="lesson-praise">{last ? words.stageDone : praise}</p>
      <p>{attempt.note?.text}</p>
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
