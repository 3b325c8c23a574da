import { useEffect, useRef, useState } from "preact/hooks";
import type { LegalMove, MoveAnswer, Problem } from "../generated";
import { sleep } from "../lib/async";
import { problemOf } from "../lib/http";
import { noteTyping, returnToTyping } from "./focus";
import { type BoardPosition, findMove, marksOn, preview } from "./placement";
import { playSound } from "./sounds";

/** Long enough to see a move before it is answered or taken back. */
const PAUSE_MS = 500;

interface MoveTask<Played, Position> {
  position: Position;
  /** Without them the pieces cannot be moved, but a typed move is still sent. */
  legal?: readonly LegalMove[];
  /** Nothing more is sent. */
  over?: boolean;
  send(text: string): Promise<MoveAnswer<Played>>;
  /** The board rests until this is done. If it gives true, the moves that were typed meanwhile follow. */
  onPlayed(played: Played, text: string): unknown;
}

/** What is on its way, or was refused. It shows only in the position `fen`. */
interface Attempt {
  busy?: boolean;
  fen?: string;
  move?: LegalMove;
  refusal?: Problem;
}

/**
 * Trying moves on a board, one at a time: each shows at once, and goes back with its reason if it is refused.
 * An answer that comes after `reset`, or after the board has gone, is dropped.
 */
export function useMoveAttempt<Played, Position extends BoardPosition>(task: MoveTask<Played, Position>) {
  const { position, legal, over } = task;
  const [attempt, setAttempt] = useState<Attempt>({});
  const running = useRef<object>(undefined);
  const typedAhead = useRef<string[]>([]);

  /** Never completes once the work that waits for it has been given up. */
  async function unlessStale<T>(promise: Promise<T>): Promise<T> {
    const mine = running.current;
    const result = await promise;
    return running.current === mine ? result : new Promise(() => {});
  }

  /** `work` gives true if typed moves may follow it. */
  async function start(work: () => Promise<unknown>, move?: LegalMove) {
    running.current = {};
    setAttempt({ busy: true, fen: position.fen, move });
    const outcome = await unlessStale(work().catch((error) => ({ refused: problemOf(error) })));
    if (outcome !== true) typedAhead.current = [];
    const refusal = (outcome as { refused?: Problem } | undefined)?.refused;
    if (refusal) playSound("refused");
    running.current = undefined;
    setAttempt({ fen: position.fen, refusal });
  }

  /** Asks the server in turn with the moves, as for a hint. `then` is like `onPlayed`. */
  function run<T>(ask: () => Promise<T>, then: (answer: T) => unknown, move?: LegalMove): void {
    if (!running.current && !over) void start(() => unlessStale(ask()).then(then), move);
  }

  function play(text: string, typed = false): void {
    noteTyping(typed);
    const then = (answer: MoveAnswer<Played>) =>
      "played" in answer ? task.onPlayed(answer.played, text) : answer;
    run(() => task.send(text), then, findMove(legal ?? [], text));
  }

  /** Forgets the refusal and whatever is on its way. The board rests during `opening`. */
  function reset(opening?: () => Promise<void>): void {
    [running.current, typedAhead.current] = [undefined, []];
    if (opening) void start(() => opening().then(() => true));
    else setAttempt({});
  }

  // Each typed move waits for the render that shows the one before it.
  useEffect(() => {
    const text = !running.current && typedAhead.current.shift();
    if (text) play(text, true);
  }, [attempt]);
  useEffect(() => {
    returnToTyping();
    return () => reset();
  }, []);

  const busy = Boolean(attempt.busy) || typedAhead.current.length > 0;
  const { move, refusal }: Attempt = attempt.fen === position.fen ? attempt : {};
  const movable = legal && !busy && !over;
  return {
    busy,
    refusal,
    /** For `Board`. */
    board: {
      position: move ? preview(position, move) : position,
      player: movable ? position.turn : undefined,
      legal: movable ? legal : [],
      marks: marksOn(refusal?.squares ?? [], "bad"),
      onMove: ({ uci }: LegalMove) => play(uci),
      onIllegal: play,
    },
    /** For `MoveInput`. A second tap on the board repeats a move, but a typist means the next one. */
    type: (text: string) => (running.current ? typedAhead.current.push(text) : play(text, true)),
    pause: () => unlessStale(sleep(PAUSE_MS)),
    run,
    reset,
  };
}
