import type { EditRequest, ListedBoard } from "../../generated";
import { pathOf } from "../tree/study";
import type { Work } from "../work";

/** The boards of a visitor on a site without guests have no owner, and so last only as long as the tab. */
export interface HeldBoard
  extends ListedBoard,
    Pick<EditRequest, "revision" | "unsaved" | "path" | "orientation"> {}

const KEY = "tabiya.practice.boards";

/** The latest first. */
let held = read();

function read(): HeldBoard[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

function write(boards: HeldBoard[]): void {
  held = boards;
  try {
    if (boards.length > 0) sessionStorage.setItem(KEY, JSON.stringify(boards));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Storage is full or switched off: they still last until the page closes.
  }
}

export function heldBoards(): HeldBoard[] {
  return held;
}

export function dropFromTab(id: string): void {
  if (held.some((board) => board.id === id)) write(held.filter((board) => board.id !== id));
}

/** Lets go of a board that the server has stored, or that is empty. */
export function holdInTab(now: Work): void {
  const { id, revision, unsaved, orientation, summary } = now;
  dropFromTab(id);
  if (unsaved && summary)
    write([{ id, revision, unsaved, orientation, summary, path: pathOf(now), usedAt: Date.now() }, ...held]);
}
