import { useEffect, useState } from "preact/hooks";
import { readyToPlay } from "../app/site";
import { presentMove } from "../board/feedback";
import type { ShownHint } from "../board/hint";
import { type BoardPosition, type Marks, markLanding, opposite } from "../board/placement";
import { playSound } from "../board/sounds";
import type { Prompt } from "../board/task";
import { useMoveAttempt } from "../board/use-move-attempt";
import {
  api,
  type LegalMove,
  type MoveAnswer,
  type PlayedMove,
  type PuzzleFacts,
  type PuzzleMove,
  type PuzzleRated,
  type PuzzleSolution,
  type PuzzleTurn,
  type PuzzleView,
} from "../generated";
import { t } from "../i18n";

export interface Solving {
  /** The lead-in, and what has been found of the solution. */
  moves: PlayedMove[];
  /** How many of them are on the board. */
  shown: number;
  /** A wrong move, for the moment that it is on the board. */
  wrong?: BoardPosition;
  legal: LegalMove[];
  prompt: Prompt;
  marks?: Marks;
  hint?: ShownHint;
  hinted?: boolean;
  slipped?: boolean;
  rated?: PuzzleRated;
  /** There once the puzzle is over. */
  facts?: PuzzleFacts;
}

/** For a puzzle that is not judged and rated as usual. */
export interface Judge {
  send(move: PuzzleMove): Promise<MoveAnswer<PuzzleTurn>>;
  /** Once the last move, or the first wrong one, has been shown. */
  onEnd(): void;
}

export function usePuzzle(puzzle: PuzzleView, judge?: Judge) {
  const { leadIn } = puzzle;
  const [state, setState] = useState<Solving>({
    moves: [leadIn],
    shown: 0,
    legal: puzzle.legal,
    prompt: { title: t("puzzles-ask"), text: t("puzzles-ask-text", { color: leadIn.position.turn }) },
  });
  const change = (changes: Partial<Solving>) => setState((now) => ({ ...now, ...changes }));
  const own = state.moves.filter((_, index) => index % 2 === 1).map(({ uci }) => uci);
  const attempt = useMoveAttempt({
    position: (state.moves.at(-1) ?? leadIn).position,
    legal: state.shown === state.moves.length ? state.legal : undefined,
    over: state.facts !== undefined,
    send(text) {
      change({ shown: state.moves.length });
      const move = { moves: own, text, unaided: !state.slipped && !state.hinted };
      return judge ? judge.send(move) : readyToPlay().then(() => api.puzzles.move(puzzle.id, move));
    },
    onPlayed,
  });

  useEffect(() => {
    attempt.reset(async () => {
      await attempt.pause();
      present(leadIn);
      change({ shown: 1 });
    });
  }, []);

  async function onPlayed({ played, verdict, rated }: PuzzleTurn): Promise<unknown> {
    present(played);
    if (rated) change({ rated });
    if (verdict.type === "wrong") {
      const prompt: Prompt = {
        tone: "bad",
        title: t("puzzles-wrong", { san: played.san }),
        text: judge ? undefined : t("puzzles-wrong-text"),
      };
      change({ wrong: played.position, marks: markLanding(played.position, "bad"), prompt, slipped: true });
      await attempt.pause();
      return judge ? judge.onEnd() : change({ wrong: undefined, marks: undefined });
    }
    const moves = [...state.moves, played];
    change({ moves, shown: moves.length, hint: undefined, marks: markLanding(played.position, "good") });
    if (verdict.type === "solved") {
      playSound("success");
      const text = state.slipped || state.hinted ? t("puzzles-finished-text") : t("puzzles-solved-text");
      change({ facts: verdict.facts, prompt: { tone: "good", title: t("puzzles-solved-title"), text } });
      return judge && attempt.pause().then(judge.onEnd);
    }
    change({ prompt: { tone: "good", title: t("puzzles-onward-title"), text: t("puzzles-onward-text") } });
    await attempt.pause();
    present(verdict.reply);
    change({
      moves: [...moves, verdict.reply],
      shown: moves.length + 1,
      legal: verdict.legal,
      marks: undefined,
    });
    return true;
  }

  /** First the piece, and then its move. */
  function hint() {
    const whole = state.hint !== undefined;
    const ask = async () =>
      state.hint?.move ?? readyToPlay().then(() => api.puzzles.hint(puzzle.id, { moves: own }));
    attempt.run(ask, (move) => {
      const text = t(whole ? "puzzles-hint-move" : "puzzles-hint-piece", {
        san: move.san,
        square: move.from,
      });
      const prompt = { title: t("puzzles-hint-title"), text };
      change({ hint: { move, whole }, hinted: true, shown: state.moves.length, prompt });
      return true;
    });
  }

  function showSolution({ moves, facts, rated }: PuzzleSolution) {
    const next = moves[state.moves.length - 1];
    if (next) present(next);
    if (rated) change({ rated });
    const prompt: Prompt = { tone: "plain", title: t("puzzles-shown-title"), text: t("puzzles-shown-text") };
    change({ moves: [leadIn, ...moves], shown: state.moves.length + 1, facts, prompt });
  }

  function show(shown: number) {
    if (attempt.busy) return;
    attempt.reset();
    change({ shown, marks: undefined });
  }

  const giveUp = () =>
    attempt.run(() => readyToPlay().then(() => api.puzzles.giveUp(puzzle.id)), showSolution);
  const reached = state.moves[state.shown - 1]?.position ?? puzzle.before;
  const position = state.wrong ?? (state.shown < state.moves.length ? reached : attempt.board.position);
  return { state, attempt, position, hint, giveUp, show };
}

function present({ position, san }: PlayedMove): void {
  presentMove(opposite(position.turn), san);
}
