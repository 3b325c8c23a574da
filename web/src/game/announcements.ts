import { timeLeft } from "../board/clock";
import { presentMove } from "../board/feedback";
import { opposite } from "../board/placement";
import { playSound } from "../board/sounds";
import { t } from "../i18n";
import { useTimeout } from "../lib/hooks";
import type { Store } from "../lib/store";
import { announce } from "../ui/announcer";
import { clockOf, type LocalGame, shownMoves } from "./local-game";
import { describeEnd } from "./outcome";

/** Turns each change of the game into sound and speech. Returns the way to stop. */
export function announceChanges(local: Store<LocalGame>): () => void {
  let before = local.get();
  return local.subscribe((after) => {
    comment(before, after);
    before = after;
  });
}

function comment(before: LocalGame, after: LocalGame): void {
  const [seen, moves] = [shownMoves(before).length, shownMoves(after)];
  // After a long gap only the last two moves still matter.
  for (const { san, position } of moves.slice(seen).slice(-2)) presentMove(opposite(position.turn), san);
  if (after.game.moves.length < before.game.moves.length) announce(t("game-took-back"));
  if (after.problem && after.problem !== before.problem) playSound("refused");

  const { you, state } = after.game;
  const offers = ["drawOffer", "takebackOffer", "rematchOffer"] as const;
  if (you && offers.some((offer) => state[offer] === opposite(you) && !before.game.state[offer]))
    playSound("notify");
  if (state.end && !before.game.state.end) {
    const { headline, cause } = describeEnd(state.end, you);
    playSound(you && state.end.winner === you ? "success" : "end");
    announce(`${headline}. ${cause}`);
  }
}

/** Sounds once as the player's clock runs into its last stretch. */
export function useLowTimeWarning(local: LocalGame): void {
  const [clock, you] = [clockOf(local), local.game.you];
  const untilLow = clock && you && clock.running === you ? timeLeft(clock, you) - clock.lowMs : 0;
  useTimeout(untilLow > 0 && untilLow + (clock?.delayMs ?? 0), () => playSound("lowTime"), [local.at]);
}
