import { useEffect, useRef, useState } from "preact/hooks";
import { becomeGuestIfAllowed } from "../app/session";
import { presentMove } from "../board/feedback";
import { preview } from "../board/placement";
import { playSound } from "../board/sounds";
import { speakMove } from "../board/speech";
import type {
  ExerciseView,
  LegalMove,
  LessonAnswer,
  LessonAward,
  LessonHint,
  LessonLine,
  LessonMove,
  LessonState,
  LessonStep,
  LessonTurn,
  SceneView,
  Square,
} from "../generated";
import { http, messageOf } from "../lib/http";
import { announce } from "../ui/announcer";
import { words } from "../words/learn";

/** Lets the eye finish with one move before the next is made. */
const PAUSE_MS = 550;

export interface Attempt {
  phase: "waiting" | "playing" | "failed" | "solved";
  /** The moves that stand, with the state after them. A wrong move is shown, but never gets in here. */
  moves: string[];
  state: LessonState;
  made: number;
  shown: SceneView;
  stars: Square[];
  note?: { text: string; tone: "bad" | "warning" | "good"; squares?: Square[] };
  hinted?: boolean;
  suggestion?: LessonStep;
  award?: LessonAward;
}

function beginning({ start, leadIn }: ExerciseView): Attempt {
  const shown = leadIn?.[0] ?? start.scene;
  const phase = leadIn ? "waiting" : "playing";
  return { phase, moves: [], state: start, made: 0, shown, stars: start.stars };
}

/** One exercise, from its first move to its verdict. `route` is its address on the server. */
export function useExercise(exercise: ExerciseView, route: string) {
  const [attempt, setAttempt] = useState(() => beginning(exercise));
  const update = (change: Partial<Attempt>) => setAttempt((old) => ({ ...old, ...change }));
  // Answers and pauses that belong to an earlier start, or to a closed page, are dropped.
  const run = useRef(0);
  const typedAhead = useRef<string[]>([]);

  /** The server keeps stars and hints under a player, so a visitor first becomes one. */
  async function ask<T>(what: string, body?: unknown): Promise<T> {
    await becomeGuestIfAllowed();
    return http.post<T>(`${route}/${what}`, body);
  }

  async function pause(): Promise<boolean> {
    const mine = run.current;
    await new Promise((done) => setTimeout(done, PAUSE_MS));
    return mine === run.current;
  }

  async function begin() {
    run.current += 1;
    typedAhead.current = [];
    setAttempt(beginning(exercise));
    const { leadIn, start, task } = exercise;
    if (leadIn) {
      if (!(await pause())) return;
      presentMove(leadIn[1].mover, leadIn[1].san);
      update({ phase: "playing", shown: start.scene });
    }
    announce(start.stars.length > 0 ? `${task} ${words.starsAt(start.stars)}` : task);
  }

  function resume(note?: Attempt["note"]) {
    typedAhead.current = [];
    update({ phase: "playing", shown: attempt.state.scene, stars: attempt.state.stars, note });
  }

  async function play(text: string, legal?: LegalMove) {
    if (attempt.phase === "waiting") typedAhead.current.push(text);
    if (attempt.phase !== "playing") return;
    const mine = run.current;
    const shown = legal ? preview(attempt.shown, legal) : attempt.shown;
    update({ phase: "waiting", shown, note: undefined, suggestion: undefined });
    const answer = await ask<LessonAnswer>("move", { moves: attempt.moves, text } satisfies LessonMove).catch(
      (error) => ({ refused: { message: messageOf(error), squares: [] } }),
    );
    if (mine !== run.current) return;
    if ("played" in answer) return showTurn(answer.played);
    playSound("refused");
    resume({ text: answer.refused.message, tone: "bad", squares: answer.refused.squares });
  }

  async function showTurn({ step, reply, verdict, message, squares, state, award }: LessonTurn) {
    presentMove(step.mover, step.san);
    update({ shown: step.after, stars: state.stars });
    if (reply) {
      if (!(await pause())) return;
      presentMove(reply.mover, reply.san);
    }
    const shown = { ...state.scene, lastMove: (reply ?? step).after.lastMove };
    if (verdict === "failed") {
      playSound("refused");
      const note = { text: message ?? "", tone: "bad", squares } as const;
      return update({ phase: "failed", shown: (reply ?? step).after, note });
    }
    if (verdict === "solved") playSound("success");
    else if (state.stars.length > 0) announce(words.starsAt(state.stars));
    update({
      phase: verdict === "solved" ? "solved" : "playing",
      moves: [...attempt.moves, step.uci, ...(reply ? [reply.uci] : [])],
      state: { ...state, scene: shown },
      made: attempt.made + 1,
      award: award ?? undefined,
      shown,
      note: message ? { text: message, tone: "good" } : undefined,
    });
  }

  /** First the teacher's words, and after that a move. */
  async function hint() {
    if (attempt.phase !== "playing") return;
    const { moves } = attempt;
    const change = await (attempt.hinted ? suggest(moves) : advise()).catch(
      (error): Partial<Attempt> => ({ note: { text: messageOf(error), tone: "bad" } }),
    );
    setAttempt((now) => (now.moves === moves && now.phase === "playing" ? { ...now, ...change } : now));
  }

  async function advise(): Promise<Partial<Attempt>> {
    const { text } = await ask<LessonHint>("hint");
    return { hinted: true, note: { text, tone: "warning" } };
  }

  async function suggest(moves: string[]): Promise<Partial<Attempt>> {
    const step = await ask<LessonStep | null>("suggestion", { moves } satisfies LessonLine);
    const text = step ? words.suggestion(speakMove(step.san)) : words.noSuggestion;
    return { suggestion: step ?? undefined, note: { text, tone: "warning" } };
  }

  useEffect(() => {
    void begin();
    return () => {
      run.current += 1;
    };
  }, []);

  useEffect(() => {
    const text = attempt.phase === "playing" && typedAhead.current.shift();
    if (text) void play(text);
  }, [attempt]);

  return { attempt, play, hint, retry: () => resume(), restart: begin };
}
