import { useEffect, useState } from "preact/hooks";
import { becomeGuestIfAllowed } from "../app/session";
import { presentMove } from "../board/feedback";
import { type Marks, marksOn } from "../board/placement";
import { playSound } from "../board/sounds";
import { speakMove } from "../board/speech";
import { useMoveAttempt } from "../board/use-move-attempt";
import {
  api,
  type ExerciseView,
  type LessonAward,
  type LessonState,
  type LessonStep,
  type LessonTurn,
  type SceneView,
  type Square,
} from "../generated";
import { t } from "../i18n";
import { messageOf } from "../lib/http";
import { announce } from "../ui/announcer";
import { describeStars } from "./stars";

/** How far the learner has come with an exercise. */
export interface ExerciseState {
  phase: "playing" | "failed" | "solved";
  /** The moves that stand, with the state after them. A wrong move is shown, but never gets in here. */
  moves: string[];
  state: LessonState;
  made: number;
  shown: SceneView;
  stars: Square[];
  marks?: Marks;
  note?: { text: string; tone: "bad" | "warning" | "good" };
  hinted?: boolean;
  suggestion?: LessonStep;
  award?: LessonAward;
}

function beginning({ start, leadIn }: ExerciseView): ExerciseState {
  const shown = leadIn?.[0] ?? start.scene;
  return { phase: "playing", moves: [], state: start, made: 0, shown, stars: start.stars };
}

/** One exercise, from its first move to its verdict. The server keeps stars and hints under a player. */
export function useExercise(exercise: ExerciseView, stage: string, number: number) {
  const [now, setNow] = useState(() => beginning(exercise));
  const update = (change: Partial<ExerciseState>) => setNow((old) => ({ ...old, ...change }));
  const { moves } = now;
  const attempt = useMoveAttempt({
    position: now.shown,
    legal: now.state.legal,
    over: now.phase !== "playing",
    async send(text) {
      update({ note: undefined, suggestion: undefined });
      await becomeGuestIfAllowed();
      return api.lessons.move(stage, number, { moves, text });
    },
    onPlayed,
  });

  function restart() {
    const { leadIn, start, task } = exercise;
    setNow(beginning(exercise));
    attempt.reset(async () => {
      if (leadIn) {
        await attempt.pause();
        presentMove(leadIn[1].mover, leadIn[1].san);
        update({ shown: start.scene });
      }
      announce(start.stars.length > 0 ? `${task} ${describeStars(start.stars)}` : task);
    });
  }
  useEffect(restart, []);

  async function onPlayed({ step, reply, verdict, message, squares, state, award }: LessonTurn) {
    presentMove(step.mover, step.san);
    update({ shown: step.after, stars: state.stars, suggestion: undefined });
    if (reply) {
      await attempt.pause();
      presentMove(reply.mover, reply.san);
    }
    const { after } = reply ?? step;
    if (verdict === "failed") {
      playSound("refused");
      const note = { text: message ?? "", tone: "bad" } as const;
      return update({ phase: "failed", shown: after, marks: marksOn(squares, "bad"), note });
    }
    if (verdict === "solved") playSound("success");
    else if (state.stars.length > 0) announce(describeStars(state.stars));
    const shown = { ...state.scene, lastMove: after.lastMove };
    update({
      phase: verdict === "solved" ? "solved" : "playing",
      moves: [...moves, step.uci, ...(reply ? [reply.uci] : [])],
      state: { ...state, scene: shown },
      made: now.made + 1,
      award: award ?? undefined,
      shown,
      note: message ? { text: message, tone: "good" } : undefined,
    });
    return verdict === "continue";
  }

  /** First the teacher's words, and after that a move. The learner may move meanwhile. */
  async function hint() {
    if (attempt.busy || now.phase !== "playing") return;
    attempt.reset();
    const change = await advise().catch(
      (error): Partial<ExerciseState> => ({ note: { text: messageOf(error), tone: "bad" } }),
    );
    setNow((later) => (later.moves === moves && later.phase === "playing" ? { ...later, ...change } : later));
  }

  async function advise(): Promise<Partial<ExerciseState>> {
    await becomeGuestIfAllowed();
    if (!now.hinted)
      return { hinted: true, note: { ...(await api.lessons.hint(stage, number)), tone: "warning" } };
    const step = await api.lessons.suggest(stage, number, { moves });
    const text = step ? t("learn-suggestion", { move: speakMove(step.san) }) : t("learn-no-suggestion");
    return { suggestion: step ?? undefined, note: { text, tone: "warning" } };
  }

  const { scene, stars } = now.state;
  const retry = () => update({ phase: "playing", shown: scene, stars, marks: undefined, note: undefined });
  return { now, attempt, hint, retry, restart };
}
