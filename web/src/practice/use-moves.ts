import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { presentMove } from "../board/feedback";
import { preview } from "../board/placement";
import { playSound } from "../board/sounds";
import type { LegalMove, PositionView, Situation } from "../generated";
import { http, messageOf } from "../lib/http";
import { edit, type Refusal } from "./edits";
import { keyOf, remember, situations } from "./situations";
import { lineTo, nodeAt } from "./tree/study";
import { type Work, work } from "./work";

/** While an arrow key is held down, the positions that fly past are not asked about. */
const SETTLE_MS = 60;

/** Something that belongs to one position, and is ignored in any other. */
interface Passing {
  key: string;
  /** A move is on its way to the server, and this is what to show meanwhile. */
  awaited?: PositionView;
  problem?: Refusal;
  unreachable?: string;
}

/** What the rules say about the current position, and the playing of moves in it. */
export function useMoves(now: Work) {
  const line = useMemo(() => lineTo(now), [now.study, now.at]);
  const key = keyOf(line);
  const [passing, setPassing] = useState<Passing>({ key });
  const [retries, setRetries] = useState(0);
  const { awaited, problem, unreachable } = passing.key === key ? passing : ({} as Passing);
  /** There while a move is on its way: those that were typed since. */
  const typedAhead = useRef<string[]>(undefined);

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
    // A second tap on the board repeats the move, but a typist means the next one.
    if (typedAhead.current) return void (legal || typedAhead.current.push(text));
    const ahead: string[] = [];
    typedAhead.current = ahead;
    if (await playOne(text, legal)) for (const next of ahead) if (!(await playOne(next))) break;
    typedAhead.current = undefined;
  }

  /** Tells whether the board now shows the move. */
  async function playOne(text: string, legal?: LegalMove): Promise<boolean> {
    const before = work.get();
    const { position } = nodeAt(before.study, before.at);
    const from = lineTo(before);
    setPassing({ key: keyOf(from), awaited: legal ? preview(position, legal) : position });
    const problem = await edit({ type: "play", text });
    setPassing({ key: keyOf(from), problem });
    const after = work.get();
    const { moves } = lineTo(after);
    const isShown =
      after.id === before.id && moves.length > 0 && moves.slice(0, -1).join() === from.moves.join();
    if (problem) playSound("refused");
    else if (isShown) presentMove(position.turn, nodeAt(after.study, after.at).san);
    return isShown && !problem;
  }

  const retry = () => setRetries(retries + 1);
  return { line, situation: situations.get(key), awaited, problem, unreachable, play, retry };
}

function isCurrent(key: string): boolean {
  return keyOf(lineTo(work.get())) === key;
}
