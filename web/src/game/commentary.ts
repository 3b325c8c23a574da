import { useEffect } from "preact/hooks";
import { timeLeft } from "../board/clock";
import { presentMove } from "../board/feedback";
import { opposite } from "../board/placement";
import { playSound } from "../board/sounds";
import { t } from "../i18n";
import type { Store } from "../lib/store";
import { announce } from "../ui/announcer";
import { describeEnd } from "./outcome";
import { clockOf, shownMoves, type Table } from "./table";

/** Turns each change of the table into sound and speech. Returns the way to stop. */
export function commentate(table: Store<Table>): () => void {
  let before = table.get();
  return table.subscribe((after) => {
    comment(before, after);
    before = after;
  });
}

function comment(before: Table, after: Table): void {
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
export function useLowTimeWarning(table: Table): void {
  useEffect(() => {
    const [clock, you] = [clockOf(table), table.game.you];
    const untilLow = clock && you && clock.running === you ? timeLeft(clock, you) - clock.lowMs : 0;
    if (untilLow <= 0) return;
    const timer = setTimeout(() => playSound("lowTime"), untilLow + (clock?.delayMs ?? 0));
    return () => clearTimeout(timer);
  }, [table.at]);
}
