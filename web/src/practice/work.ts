import { START_FEN } from "../board/placement";
import type { Color, Ending, Study } from "../generated";
import { createSavedStore, createStore } from "../lib/store";
import type { Clocks } from "./clocks/clocks";
import { childrenOf, isOnMainLine, type Place, studyFrom, withResult } from "./tree/study";

/** All that is on the practice board. The browser keeps it, so that it survives a reload. */
export interface Work extends Place {
  orientation: Color;
  clocks: Clocks | null;
  /** An end that the position does not show: a claimed draw or a fallen flag, with its node. */
  ended: (Ending & { at: number }) | null;
}

export function freshStudy(): Study {
  const captured = { white: [], black: [] };
  const start = { fen: START_FEN, turn: "white", moveNumber: 1, lastMove: null, check: null } as const;
  return studyFrom({ ...start, captured, balance: 0 }, "standard");
}

export const work = createSavedStore<Work>("practice.1", {
  study: freshStudy(),
  at: 0,
  orientation: "white",
  clocks: null,
  ended: null,
});

/** The work as it was before something swept moves away, and what to call that. */
export const undoable = createStore<{ work: Work; message: string } | undefined>(undefined);

export function change(part: Partial<Work>): void {
  if (part.study && part.study !== work.get().study) undoable.set(undefined);
  work.set({ ...work.get(), ...part });
}

/** A change that loses moves, and can therefore be undone until the next one. */
export function sweep(part: Partial<Work>, message: string): void {
  const before = work.get();
  change({ ended: null, ...part });
  const hadWork = before.study.nodes.length > 1 || before.study.nodes[0]?.position.fen !== START_FEN;
  if (hadWork) undoable.set({ work: before, message });
}

export function undo(): void {
  const earlier = undoable.get();
  if (earlier) change(earlier.work);
  undoable.set(undefined);
}

export function endGame(ending: Ending): void {
  const now = work.get();
  const isResult = isOnMainLine(now) && childrenOf(now.study, now.at).length === 0;
  change({
    ended: { ...ending, at: now.at },
    study: isResult ? withResult(now.study, ending.score) : now.study,
  });
}
