import { finishMoving } from "../../app/person";
import { session } from "../../app/session";
import {
  api,
  type BoardImport,
  type ImportQuery,
  type ListedBoard,
  type PracticeBoard,
} from "../../generated";
import { fetchFile, HttpError, readForUpload } from "../../lib/http";
import { withLocalDates } from "../../lib/pgn-dates";
import { createStore, readSaved } from "../../lib/store";
import { editOrSay, findOwner, inTurn, refusal, sendEdit, sending } from "../edits";
import { childrenOf, indexOf, lineFrom, pathOf } from "../tree/tree";
import { emptyWork, look, randomId, sendLook, type Work, work, workFrom } from "../work";
import { dropFromTab, type HeldBoard, heldBoards } from "./in-tab";
import { RELEASED, uploadReleased } from "./released";

/** What there is to say about a board that has just been opened, until it is edited. */
export interface Arrival extends Pick<Work, "id" | "revision"> {
  /** The board that it took the place of. */
  earlier?: string;
  warnings?: string[];
  /** The file, if its encoding is in doubt. */
  guessed?: { source: Blob; query: ImportQuery; sample: string };
}

export const arrival = createStore<Arrival | undefined>(undefined);

function show(next: Work, about: Partial<Arrival> = {}): void {
  const { id, summary } = work.get();
  const earlier = summary && id !== next.id ? id : undefined;
  refusal.set(undefined);
  arrival.set({ id: next.id, revision: next.revision, earlier, ...about });
  work.set(next);
}

async function fetchBoard(id?: string): Promise<PracticeBoard | null> {
  await sendLook();
  return api.boards.view({ id });
}

async function openHeld({ id, summary: _, usedAt, ...board }: HeldBoard): Promise<Work> {
  return workFrom(
    (await sendEdit(id, { ...board, tab: randomId(), number: 1, now: usedAt, edit: { type: "open" } })).board,
  );
}

/** The board that this tab or this step of its history showed, or else the user's latest. */
export function load(): Promise<void> {
  const last = work.get();
  const id: string | undefined =
    history.state?.board ?? (last.isPlaceholder || last.study ? undefined : last.id);
  return inTurn(async () => {
    await finishMoving();
    const found = session.get()?.user ? await findStored(id) : await findHeld(id);
    if (found) work.set(found);
    else if (work.get().id !== id || !work.get().unsaved) work.set({ ...emptyWork(), isPlaceholder: !id });
  });
}

async function findStored(id?: string): Promise<Work | null> {
  // A visitor has signed in. What there is no room for stays in the tab.
  for (const held of heldBoards().toReversed()) await openHeld(held).catch(() => {});
  const board = await fetchBoard(id);
  return board ? workFrom(board) : findHeld(id);
}

async function findHeld(id?: string): Promise<Work | null> {
  const held = heldBoards().find((board) => !id || board.id === id);
  if (held) return openHeld(held);
  const released = !id && (await uploadReleased(readSaved(RELEASED)).catch(() => undefined));
  return released ? workFrom(released) : null;
}

/** Takes in what other tabs, devices and people have done. */
export async function catchUp(): Promise<void> {
  const { id, study, unsaved, isPlaceholder } = work.get();
  if (!(study || session.get()?.user) || sending.get().count > 0 || (unsaved && !isPlaceholder)) return;
  const board = await fetchBoard(isPlaceholder ? undefined : id).catch(() => null);
  const now = work.get();
  const isNews = board && (board.id !== id || board.revision > now.revision || board.study !== now.study);
  if (!isNews || now.id !== id || sending.get().count > 0) return;
  const latest = workFrom(board);
  const follows = !study && childrenOf(now.tree, now.at).length === 0 && board.shown.startsWith(pathOf(now));
  work.set(
    follows ? latest : { ...latest, at: indexOf(latest.tree, pathOf(now)), orientation: now.orientation },
  );
}

/** Without a `path`, where it was left. */
export function openChapter(id: string, path?: string | null): Promise<void> {
  return inTurn(async () => {
    const board = await fetchBoard(id);
    if (!board) return;
    const chapter = workFrom(board);
    refusal.set(undefined);
    work.set({ ...chapter, at: indexOf(chapter.tree, path ?? board.shown) });
  });
}

export function openNew(): void {
  const terms = work.get().clocks?.terms;
  show(emptyWork());
  if (terms) void editOrSay({ type: "setClocks", terms });
}

export async function listBoards(): Promise<ListedBoard[]> {
  return [...heldBoards(), ...(await api.boards.list())];
}

export function reopen(id: string): Promise<void> {
  return inTurn(async () => {
    const held = heldBoards().find((board) => board.id === id);
    await sendLook();
    show(held ? await openHeld(held) : workFrom(await api.boards.reopen(id)), { earlier: undefined });
  });
}

export async function removeBoard(id: string): Promise<void> {
  if (session.get()?.user) await api.boards.delete(id);
  dropFromTab(id);
  if (arrival.get()?.earlier === id) arrival.set(undefined);
  if (work.get().id === id) work.set(emptyWork());
}

/** Opens a FEN or a game as a board of its own, unless there are games to choose from. It throws the reason for a failure. */
export async function openFile(source: Blob, query: ImportQuery = {}): Promise<BoardImport> {
  await findOwner();
  const answer = await api.boards.import(query, await readForUpload(source));
  const { outcome, sample } = answer;
  if ("failed" in outcome) throw new HttpError(outcome.failed, 400);
  if ("opened" in outcome) {
    const [board, warnings] = outcome.opened;
    show(workFrom(board), { warnings, guessed: sample ? { source, query, sample } : undefined });
  }
  return answer;
}

/** Reads the file of the open board again. The garbled board goes, unless it has been edited somewhere. */
export async function rereadAs(encoding?: string): Promise<void> {
  const { id, guessed, earlier } = arrival.get() ?? {};
  if (!id || !guessed) return;
  await openFile(guessed.source, { ...guessed.query, encoding });
  const arrived = arrival.get();
  if (arrived) arrival.set({ ...arrived, earlier });
  if (work.get().id !== id && !(await fetchBoard(id))?.revision) await removeBoard(id);
}

/** What a link can bring to the practice page. */
export const SOURCES = ["game", "review", "library", "fen", "moves"];

/** Opens one of the `SOURCES`. A FEN takes `variant=chess960`, and each `ply`, `color` and `moves` to play from there. */
export async function openLink(query: URLSearchParams): Promise<void> {
  const { game, review, library, fen, moves, variant, ply, color } = Object.fromEntries(query);
  const open = (text: string) => openFile(new Blob([text]));
  const exported = async (url: string) => withLocalDates(await (await fetchFile(url)).text());
  await finishMoving();
  if (game) await open(await exported(api.games.pgn(game)));
  else if (review) await open(await exported(api.reviews.pgn(review)));
  else if (library) await open(await exported(api.library.pgn(library)));
  else if (fen)
    await open(variant === "chess960" ? `[Variant "Chess960"]\n[FEN ${JSON.stringify(fen)}]\n\n*` : fen);
  else show(emptyWork());
  if (ply) look({ at: lineFrom(work.get().tree, 0)[Number(ply)] ?? 0 });
  if (color === "white" || color === "black") look({ orientation: color });
  for (const text of moves?.split(" ").filter(Boolean) ?? []) {
    await editOrSay({ type: "play", text });
    if (refusal.get()) break;
  }
}
