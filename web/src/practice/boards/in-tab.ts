import type { EditRequest, ListedBoard } from "../../generated";
import { createTabList } from "../../lib/store";
import { pathOf } from "../tree/tree";
import type { Work } from "../work";

/** The boards of a visitor on a site without guests have no owner, and so last only as long as the tab. */
export interface HeldBoard
  extends ListedBoard,
    Pick<EditRequest, "revision" | "unsaved" | "path" | "orientation"> {}

/** The latest first. */
const held = createTabList<HeldBoard>("practice.boards");
export const heldBoards = held.get;

export function dropFromTab(id: string): void {
  if (heldBoards().some((board) => board.id === id))
    held.set(heldBoards().filter((board) => board.id !== id));
}

/** Lets go of a board that the server has stored, or that is empty. */
export function holdInTab(now: Work): void {
  const { id, revision, unsaved, orientation, summary } = now;
  dropFromTab(id);
  if (unsaved && summary)
    held.set([
      { id, revision, unsaved, orientation, summary, path: pathOf(now), usedAt: Date.now() },
      ...heldBoards(),
    ]);
}
