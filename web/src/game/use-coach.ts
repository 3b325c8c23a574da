import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { timeLeft } from "../board/clock";
import { playSound } from "../board/sounds";
import type { Advice, AdviceRequest } from "../generated";
import { http } from "../lib/http";
import { toast } from "../ui/toasts";
import { words } from "../words/game";
import { coachMode, mayBeCoached } from "./coach-mode";
import type { GameConnection, HeldMove } from "./connection";
import { clockOf, type Table } from "./table";

const PATIENCE_MS = 6000;

interface Coach {
  /** Why the move on the board has not been sent. */
  advice?: Advice;
  play(text: string): void;
  retry(): void;
  insist(): void;
}

/** In coach mode a move is shown at once, but sent only when the coach, or else the player, has let it pass. */
export function useCoach(table: Table, connection: GameConnection): Coach {
  const { info, moves, state } = table.game;
  const held = useRef<HeldMove>(undefined);
  const [advice, setAdvice] = useState<Advice>();

  function settle(how: keyof HeldMove) {
    held.current?.[how]();
    held.current = undefined;
    setAdvice(undefined);
  }
  useLayoutEffect(() => () => settle("drop"), [moves.length, state.end === null]);

  async function play(text: string) {
    if (advice) settle("drop");
    if (held.current) return;
    if (!wantsAdvice(connection.table.get())) return connection.move(text);
    const move = connection.hold(text);
    if (!move) return;
    held.current = move;
    const request: AdviceRequest = { ply: moves.length, text };
    const answer = await http
      .post<Advice | null>(`/app/games/${info.id}/advice`, request, AbortSignal.timeout(PATIENCE_MS))
      .catch(() => undefined);
    if (held.current !== move) return;
    if (answer === undefined) toast(words.coach.absent);
    if (!answer) return settle("send");
    playSound("notify");
    setAdvice(answer);
  }

  return { advice, play, retry: () => settle("drop"), insist: () => settle("send") };
}

/** The player's clock runs while the coach looks, so it keeps quiet once that is low. */
function wantsAdvice(table: Table): boolean {
  const [clock, { you, state }] = [clockOf(table), table.game];
  const hurried = clock && you && timeLeft(clock, you) < clock.lowMs;
  return coachMode.get().on && mayBeCoached(table.game) && state.legal.length > 0 && !hurried;
}
