/** Sends files to the library, a chunk at a time. It goes on while the user is on other pages of the app. */
import { ensurePlayer } from "../app/session";
import { api, type FileImport, type NewFileImport } from "../generated";
import { sleep } from "../lib/async";
import { readForUpload, wasUnanswered } from "../lib/http";
import { askBeforeLeaving } from "../lib/leaving";
import { createStore } from "../lib/store";
import { toastFailure } from "../ui/toasts";

const RETRY_MS = 2000;

/** The imports whose files this tab is sending. */
export const sending = createStore<string[]>([]);
askBeforeLeaving(() => sending.get().length > 0);

/** Resolves once the server has agreed to take the file. One that it has a part of goes on from there. */
export async function upload(file: Blob, terms: Omit<NewFileImport, "size" | "stamp">): Promise<void> {
  await ensurePlayer();
  const stamp = `${file instanceof File ? file.lastModified : Date.now()} ${terms.encoding}`;
  const begun = await api.library.beginImport({ ...terms, stamp, size: file.size });
  if (sending.get().includes(begun.id)) return;
  sending.set([...sending.get(), begun.id]);
  send(file, begun)
    .catch((error) => sending.get().includes(begun.id) && toastFailure(error))
    .finally(() => stopSending(begun.id));
}

export function stopSending(id: string): void {
  sending.set(sending.get().filter((other) => other !== id));
}

async function send(file: Blob, begun: FileImport): Promise<void> {
  let now = begun;
  while (now.state === "uploading" && sending.get().includes(now.id)) {
    const chunk = await readForUpload(file.slice(now.received, now.received + now.chunk));
    try {
      now = await api.library.upload(now.id, now.received, chunk);
    } catch (error) {
      if (!wasUnanswered(error)) throw error;
      await sleep(RETRY_MS);
    }
  }
}
