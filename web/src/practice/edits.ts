import { becomeGuestIfAllowed } from "../app/session";
import { api, type BoardEdit, type EditAnswer, type EditRequest, type Problem } from "../generated";
import { createQueue, sleep } from "../lib/async";
import { HttpError, problemOf } from "../lib/http";
import { askBeforeLeaving } from "../lib/leaving";
import { createStore } from "../lib/store";
import { stopFollowing } from "./study/room";
import { indexOf, pathOf } from "./tree/tree";
import { forgetLook, randomId, type Work, work, workFrom } from "./work";

const RETRY_MS = 1500;
/** A request that is silent for so long is taken for lost. */
const PATIENCE_MS = 20_000;

/** How many requests about the board are unanswered, and why, if one has had to be sent again. */
export const sending = createStore<{ count: number; trouble?: string }>({ count: 0 });
/** Why the last edit that was no move was refused. */
export const refusal = createStore<string | undefined>(undefined);

const queue = createQueue();
const sender = { tab: randomId(), number: 0 };

/** Runs requests one after the other, so that each starts from the answer to the last. */
export function inTurn<T>(request: () => Promise<T>): Promise<T> {
  const count = (by: number) => sending.set({ ...sending.get(), count: sending.get().count + by });
  count(1);
  return queue(() => request().finally(() => count(-1)));
}

askBeforeLeaving(() => Boolean(sending.get().trouble));

/**
 * Has the server make an edit at `place`, and shows the board as it then is. The edit is sent until it is answered,
 * and counts once. Tells why, if it was refused.
 */
export function edit(edit: BoardEdit, place = work.get(), now = Date.now()): Promise<Problem | undefined> {
  const path = pathOf(place);
  refusal.set(undefined);
  stopFollowing();
  return inTurn(async () => {
    const before = work.get().id === place.id ? work.get() : place;
    const { id, revision, unsaved, orientation } = before;
    forgetLook(id);
    sender.number += 1;
    const answer = await deliver(id, { ...sender, revision, unsaved, path, orientation, now, edit });
    const [after, shown] = [workFrom(answer.board, before.tree.nodes), work.get()];
    if (shown.id === id) work.set({ ...after, ...lookedAtSince(path, before, shown, after) });
    return answer.refused ?? undefined;
  }).catch(problemOf);
}

/** As `edit`, with a refusal shown under the moves. */
export async function editOrSay(...parts: Parameters<typeof edit>): Promise<void> {
  refusal.set((await edit(...parts))?.message);
}

/** The user may have stepped elsewhere or turned the board while the edit was on its way. */
function lookedAtSince(path: string, before: Work, shown: Work, after: Work): Partial<Work> {
  return {
    ...(pathOf(shown) !== path && { at: indexOf(after.tree, pathOf(shown)) }),
    ...(shown.orientation !== before.orientation && { orientation: shown.orientation }),
  };
}

async function deliver(id: string, request: EditRequest): Promise<EditAnswer> {
  try {
    for (;;) {
      try {
        return await sendEdit(id, request);
      } catch (error) {
        if (!(error instanceof HttpError) || (error.status > 0 && error.status < 502)) throw error;
        sending.set({ ...sending.get(), trouble: error.message });
        await sleep(RETRY_MS);
      }
    }
  } finally {
    sending.set({ count: sending.get().count });
  }
}

export async function sendEdit(id: string, request: EditRequest): Promise<EditAnswer> {
  await findOwner();
  const send = request.unsaved ? api.boards.editUnsaved : api.boards.edit;
  return send(id, request, { signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** Where the server gives no guest, the board works all the same and stays in this tab. */
export function findOwner(): Promise<void> {
  return becomeGuestIfAllowed().catch((error) => {
    if (error?.status !== 403 && error?.status !== 429) throw error;
  });
}
