import { useEffect, useRef, useState } from "preact/hooks";
import { readyToPlay } from "../app/site";
import { presentMove } from "../board/feedback";
import { type BoardPosition, type Marks, marksOn, opposite, preview } from "../board/placement";
import { playSound } from "../board/sounds";
import { type Prompt, pause } from "../board/task";
import type {
  Hint,
  LegalMove,
  PlayedMove,
  PuzzleAnswer,
  PuzzleFacts,
  PuzzleRated,
  PuzzleSolution,
  PuzzleTurn,
  PuzzleView,
} from "../generated";
import { http, messageOf } from "../lib/http";
import { common } from "../words/common";
import { words } from "../words/puzzles";

export interface Solving {
  /** The lead-in, and what has been found of the solution. */
  moves: PlayedMove[];
  /** How many of them are on the board. */
  shown: number;
  /** A try that is on the board but not among the moves. */
  trying?: BoardPosition;
  /** Empty while it is not the solver's turn. */
  legal: LegalMove[];
  prompt: Prompt;
  marks?: Marks;
  hint?: { move: Hint; whole: boolean };
  hinted?: boolean;
  slipped?: boolean;
  rated?: PuzzleRated;
  /** There once the puzzle is over. */
  facts?: PuzzleFacts;
}

export function usePuzzle(puzzle: PuzzleView) {
  const { leadIn } = puzzle;
  const [state, setState] = useState<Solving>({
    moves: [leadIn],
    shown: 0,
    legal: [],
    prompt: words.ask(common.colors[leadIn.position.turn]),
  });
  const change = (changes: Partial<Solving>) => setState((now) => ({ ...now, ...changes }));
  const busy = useRef(true);
  const own = state.moves.filter((_, index) => index % 2 === 1).map(({ uci }) => uci);

  useEffect(() => {
    void pause().then(() => {
      present(leadIn);
      change({ shown: 1, legal: puzzle.legal });
      busy.current = false;
    });
  }, []);

  /** One request at a time, with what follows from its answer. */
  async function ask<T>(action: string, body: unknown, then: (answer: T) => unknown) {
    if (busy.current || state.facts) return;
    busy.current = true;
    try {
      await readyToPlay();
      await then(await http.post<T>(`/app/puzzles/${encodeURIComponent(puzzle.id)}/${action}`, body));
    } catch (error) {
      change({ trying: undefined, prompt: { tone: "bad", title: words.failure, text: messageOf(error) } });
    }
    busy.current = false;
  }

  function play(text: string, move?: LegalMove) {
    if (busy.current || state.facts) return;
    const position = state.moves.at(-1)?.position;
    change({
      shown: state.moves.length,
      trying: move && position && preview(position, move),
      marks: undefined,
    });
    void ask<PuzzleAnswer>("move", { moves: own, text }, (answer) => {
      if ("played" in answer) return follow(answer.played);
      const { message, squares } = answer.refused;
      playSound("refused");
      const prompt: Prompt = { tone: "bad", title: words.illegal, text: message };
      change({ trying: undefined, marks: marksOn(squares, "bad"), prompt });
    });
  }

  async function follow({ played, verdict, rated }: PuzzleTurn) {
    const target = played.position.lastMove?.slice(1) ?? [];
    present(played);
    if (rated) change({ rated });
    if (verdict.type === "wrong") {
      const prompt: Prompt = { tone: "bad", ...words.wrong(played.san) };
      change({ trying: played.position, marks: marksOn(target, "bad"), prompt, slipped: true });
      await pause();
      return change({ trying: undefined, marks: undefined });
    }
    const moves = [...state.moves, played];
    change({
      moves,
      shown: moves.length,
      trying: undefined,
      legal: [],
      hint: undefined,
      marks: marksOn(target, "good"),
    });
    if (verdict.type === "solved") {
      playSound("success");
      const praise = state.slipped || state.hinted ? words.finished : words.solved;
      return change({ facts: verdict.facts, prompt: { tone: "good", ...praise } });
    }
    change({ prompt: { tone: "good", ...words.onward } });
    await pause();
    present(verdict.reply);
    change({
      moves: [...moves, verdict.reply],
      shown: moves.length + 1,
      legal: verdict.legal,
      marks: undefined,
    });
  }

  /** First the piece, and then its move. */
  function hint() {
    const show = (move: Hint, whole: boolean) => {
      const prompt = whole ? words.hintMove(move.san) : words.hintPiece(move.from);
      change({ hint: { move, whole }, hinted: true, shown: state.moves.length, prompt });
    };
    if (state.hint) show(state.hint.move, true);
    else void ask<Hint>("hint", { moves: own }, (move) => show(move, false));
  }

  function giveUp() {
    void ask<PuzzleSolution>("solution", undefined, ({ moves, facts, rated }) => {
      const next = moves[state.moves.length - 1];
      if (next) present(next);
      if (rated) change({ rated });
      const prompt: Prompt = { tone: "plain", ...words.shown };
      change({
        moves: [leadIn, ...moves],
        shown: state.moves.length + 1,
        legal: [],
        hint: undefined,
        marks: undefined,
        facts,
        prompt,
      });
    });
  }

  const show = (shown: number) => busy.current || change({ shown, marks: undefined });
  return { state, play, hint, giveUp, show };
}

function present({ position, san }: PlayedMove): void {
  presentMove(opposite(position.turn), san);
}
