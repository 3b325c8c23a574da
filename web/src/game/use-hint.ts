import type { DrawShape } from "@lichess-org/chessground/draw";
import { useState } from "preact/hooks";
import type { Marks } from "../board/placement";
import { api, type Hint } from "../generated";
import { t } from "../i18n";
import { useTask } from "../lib/hooks";
import { toastFailure } from "../ui/toasts";

export interface ShownHint {
  text: string;
  marks?: Marks;
  shapes?: DrawShape[];
}

/** A hint in two steps, first the piece and then its move. It holds for the position `fen` only. */
export function useHint(game: string, fen: string): { hint?: ShownHint; askHint(): void } {
  const [given, setGiven] = useState<{ fen: string; move: Hint; whole: boolean }>();
  const task = useTask();
  if (given?.fen !== fen) {
    const ask = () =>
      api.games.hint(game).then((move) => setGiven({ fen, move, whole: false }), toastFailure);
    return { askHint: () => task.run(ask) };
  }
  const { from, to, san } = given.move;
  const hint: ShownHint = given.whole
    ? { text: t("game-hint-move", { san }), shapes: [{ orig: from, dest: to, brush: "green" }] }
    : { text: t("game-hint-piece", { square: from }), marks: { [from]: "hint" } };
  return { hint, askHint: () => setGiven({ ...given, whole: true }) };
}
