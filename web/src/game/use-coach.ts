import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { timeLeft } from "../board/clock";
import { playSound } from "../board/sounds";
import { type Advice, type AdviceRequest, api } from "../generated";
import { t } from "../i18n";
import { messageOf } from "../lib/http";
import { coachMode, mayBeCoached } from "./coach-mode";
import type { GameConnection, HeldMove } from "./connection";
import { clockOf, type LocalGame } from "./local-game";

const PATIENCE_MS = 6000;

/** Why the move on the board has not been sent: it is a blunder, or the coach could not look at it. */
export type Objection =
  { advice: Advice } | { advice?: undefined; move: string; failure: string; askAgain(): void };

interface Coach {
  objection?: Objection;
  play(text: string): void;
  retry(): void;
  insist(): void;
}

/** In coach mode a move is shown at once, but sent only when the coach, or else the player, has let it pass. */
export function useCoach(local: LocalGame, connection: GameConnection): Coach {
  const { info, moves, state } = local.game;
  const held = useRef<HeldMove>(undefined);
  const asking = useRef<AbortController>(undefined);
  const [objection, setObjection] = useState<Objection>();

  function settle(how: "send" | "drop") {
    asking.current?.abort();
    held.current?.[how]();
    held.current = undefined;
    setObjection(undefined);
  }
  useLayoutEffect(() => () => settle("drop"), [moves.length, state.end === null]);

  function play(text: string) {
    if (objection) settle("drop");
    if (held.current) return;
    if (!wantsAdvice(connection.local.get())) return connection.move(text);
    held.current = connection.hold(text);
    if (held.current) void ask(held.current, { ply: moves.length, text });
  }

  async function ask(move: HeldMove, request: AdviceRequest) {
    asking.current?.abort();
    asking.current = new AbortController();
    const { signal } = asking.current;
    const fail = (failure: string) => ({ move: move.name, failure, askAgain: () => void ask(move, request) });
    setObjection(undefined);
    // The player may stop waiting, but a late answer still counts.
    const patience = setTimeout(() => signal.aborted || setObjection(fail(t("advice-slow"))), PATIENCE_MS);
    const answer = await api.coach.advise(info.id, request, { signal }).then(
      (advice) => advice && { advice },
      (error) => fail(messageOf(error)),
    );
    clearTimeout(patience);
    if (signal.aborted) return;
    if (!answer) return settle("send");
    playSound("notify");
    setObjection(answer);
  }

  return { objection, play, retry: () => settle("drop"), insist: () => settle("send") };
}

/** The player's clock runs while the coach looks, so it keeps quiet once that is low. */
function wantsAdvice(local: LocalGame): boolean {
  const [clock, { you, state }] = [clockOf(local), local.game];
  const hurried = clock && you && timeLeft(clock, you) < clock.lowMs;
  return coachMode.get().on && mayBeCoached(local.game) && state.legal.length > 0 && !hurried;
}
