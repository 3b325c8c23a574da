import { START_FEN } from "../board/placement";
import { api, type BoardLook, type PracticeBoard, type TreeNode } from "../generated";
import { createStore } from "../lib/store";
import { holdInTab } from "./boards/in-tab";
import { remember } from "./situations";
import { room, stopFollowing } from "./study/room";
import { indexOf, lineTo, type Place, pathOf } from "./tree/tree";

/** While an arrow key is held down, the places that fly past are not saved. */
const SETTLE_MS = 400;

/** The board that this tab shows. Only the server changes its game: see `edits.ts`. */
export interface Work extends Place, Omit<PracticeBoard, "shown" | "situation" | "knownNodes"> {
  /** Empty only because there was no board to show, and not because the user asked for a new one. */
  isPlaceholder?: boolean;
}

/** Letters and digits. `crypto.randomUUID` is missing without HTTPS. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

/** The server hears of it with its first edit. */
export function emptyWork(): Work {
  const captured = { white: [], black: [] };
  const start: TreeNode = {
    parent: null,
    step: "",
    san: "",
    position: {
      fen: START_FEN,
      turn: "white",
      moveNumber: 1,
      lastMove: null,
      check: null,
      captured,
      balance: 0,
    },
    preface: "",
    notes: { comment: "", glyphs: [], shapes: [], clockMs: null },
  };
  const pgn = '[Result "*"]\n\n*\n';
  return {
    id: randomId(),
    revision: 0,
    study: null,
    tree: { variant: "standard", tags: [], nodes: [start] },
    at: 0,
    pgn,
    orientation: "white",
    clocks: null,
    ended: null,
    undoable: false,
    summary: null,
    unsaved: { pgn, session: "{}" },
  };
}

export const work = createStore<Work>({ ...emptyWork(), isPlaceholder: true });

/** `known` is the tree that this tab had when it sent an edit. */
export function workFrom(
  { shown, situation, knownNodes, ...board }: PracticeBoard,
  known: TreeNode[] = [],
): Work {
  const tree = { ...board.tree, nodes: [...known.slice(0, knownNodes), ...board.tree.nodes] };
  const received = { ...board, tree, at: indexOf(tree, shown) };
  remember(lineTo(received), situation);
  holdInTab(received);
  return received;
}

let unsent: { id: string; look: BoardLook; timer: ReturnType<typeof setTimeout> } | undefined;

/** Shows another move, or turns the board. Only that is saved, so it cannot undo what other tabs have done. */
export function look(part: Partial<Pick<Work, "at" | "orientation">>): void {
  const now = { ...work.get(), ...part };
  work.set(now);
  if (part.at !== undefined) stopFollowing();
  if (now.unsaved) holdInTab(now);
  else if (!now.study || room.get()?.about.right === "own")
    saveLook(now.id, part.at === undefined ? { orientation: now.orientation } : { shown: pathOf(now) });
}

function saveLook(id: string, changed: BoardLook): void {
  if (unsent?.id !== id) sendLook();
  clearTimeout(unsent?.timer);
  unsent = { id, look: { ...unsent?.look, ...changed }, timer: setTimeout(sendLook, SETTLE_MS) };
}

/** An edit brings its own place and orientation. */
export function forgetLook(id: string): void {
  if (unsent?.id !== id) return;
  clearTimeout(unsent.timer);
  unsent = undefined;
}

export function sendLook(): Promise<unknown> {
  if (!unsent) return Promise.resolve();
  const { id, look } = unsent;
  forgetLook(id);
  return api.boards.look(id, look, { keepalive: true }).catch(() => {});
}

addEventListener("pagehide", sendLook);

/** After a claim or a fallen flag, no move is made in that position until the user says "play on". */
export function isHalted(now: Work): boolean {
  return now.ended?.line.join() === lineTo(now).moves.join();
}
