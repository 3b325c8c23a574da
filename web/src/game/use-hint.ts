import { useState } from "preact/hooks";
import type { ShownHint } from "../board/hint";
import { api } from "../generated";
import { useTask } from "../lib/hooks";
import { toastFailure } from "../ui/toasts";

/** A hint in two steps, first the piece and then its move. It holds for the position `fen` only. */
export function useHint(game: string, fen: string): { hint?: ShownHint; askHint(): void } {
  const [given, setGiven] = useState<ShownHint & { fen: string }>();
  const task = useTask();
  if (given?.fen !== fen) {
    const ask = () =>
      api.games.hint(game).then((move) => setGiven({ fen, move, whole: false }), toastFailure);
    return { askHint: () => task.run(ask) };
  }
  return { hint: given, askHint: () => setGiven({ ...given, whole: true }) };
}
