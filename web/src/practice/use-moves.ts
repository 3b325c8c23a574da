import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { presentMove } from "../board/feedback";
import { preview } from "../board/placement";
import { playSound } from "../board/sounds";
import type {
  LegalMove,
  PositionView,
  PracticeAnswer,
  PracticeLine,
  PracticeMove,
  PracticeTurn,
  Problem,
  Situation,
} from "../generated";
import { http, messageOf } from "../lib/http";
import { handTo, press } from "./clocks/clocks";
import { afterMove, lineTo, nodeAt } from "./tree/study";
import { change, type Work, work } from "./work";

const MOST_REMEMBERED = 300;
/** While an arrow key is held down, the positions that fly past are not asked about. */
const SETTLE_MS = 60;

const situations = new Map<string, Situation>();

export function keyOf({ fen, variant, moves }: PracticeLine): string {
  return [variant, fen, ...moves].join(" ");
}

function remember(line: PracticeLine, situation: Situation): void {
  if (situations.size >= MOST_REMEMBERED) situations.clear();
  situations.set(keyOf(line), situation);
}

/** Something that belongs to one position, and is ignored in any other. */
interface Passing {
  key: string;
  /** A move is on its way to the server, and this is what to show meanwhile. */
  awaited?: PositionView;
  problem?: Pick<Problem, "message" | "squares">;
  unreachable?: string;
}

/** What the rules say about the current position, and the playing of moves in it. */
export function useMoves(now: Work) {
  const line = useMemo(() => lineTo(now), [now.study, now.at]);
  const key = keyOf(line);
  const [passing, setPassing] = useState<Passing>({ key });
  const [retries, setRetries] = useState(0);
  const { awaited, problem, unreachable } = passing.key === key ? passing : ({} as Passing);
  const typedAhead = useRef<string[]>([]);

  useEffect(() => {
    if (situations.has(key)) return;
    const timer = setTimeout(async () => {
      const answer = await http.post<Situation>("/app/practice/position", line).catch(messageOf);
      if (typeof answer !== "string") remember(line, answer);
      if (isCurrent(key))
        setPassing((old) => ({
          ...(old.key === key && old),
          key,
          unreachable: typeof answer === "string" ? answer : undefined,
        }));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [key, retries]);

  async function play(text: string, legal?: LegalMove) {
    if (awaited) return void typedAhead.current.push(text);
    const { position } = nodeAt(now.study, now.at);
    setPassing({ key, awaited: legal ? preview(position, legal) : position });
    const answer = await http
      .post<PracticeAnswer>("/app/practice/move", { line, text } satisfies PracticeMove)
      .catch((error) => ({ refused: { message: messageOf(error), squares: [] } }));
    const [wanted, refused] = [isCurrent(key) && !isHalted(work.get()), "refused" in answer];
    if (!wanted || refused) typedAhead.current = [];
    if (wanted && "played" in answer) accept(line, answer.played);
    if (refused) playSound("refused");
    setPassing({ key, problem: "refused" in answer ? answer.refused : undefined });
  }

  useEffect(() => {
    const text = !awaited && typedAhead.current.shift();
    if (text) void play(text);
  }, [passing]);

  const retry = () => setRetries(retries + 1);
  return { line, situation: situations.get(key), awaited, problem, unreachable, play, retry };
}

/** After a claim or a fallen flag, no move is made in that position until the user says "play on". */
export function isHalted({ ended, at }: Work): boolean {
  return ended?.at === at;
}

function isCurrent(key: string): boolean {
  return keyOf(lineTo(work.get())) === key;
}

function accept(line: PracticeLine, turn: PracticeTurn): void {
  const now = work.get();
  const next = turn.position.turn;
  remember({ ...line, moves: [...line.moves, turn.uci] }, turn.situation);
  presentMove(nodeAt(now.study, now.at).position.turn, turn.san);
  const clocks =
    now.clocks &&
    !now.ended &&
    (turn.situation.ending ? handTo(now.clocks, null, Date.now()) : press(now.clocks, next, Date.now()));
  change({
    ...afterMove(now, turn),
    ...(clocks && { clocks }),
    ...(now.clocks?.turnsBoard && { orientation: next }),
  });
}
