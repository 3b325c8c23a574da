import { createQueue } from "../lib/async";
import { readSaved, writeSaved } from "../lib/store";
import { watchOwner } from "./forget";
import { becomeGuestIfAllowed, isShutOut, refreshSession, session } from "./session";
import { siteLost } from "./site";

/** Notices when the person at this browser changes, be it in another tab or from another device. */
export function followPerson(): void {
  const refresh = () => void refreshSession().catch(() => {});
  watchOwner(refresh);
  // The server cuts the line of a session that has ended.
  siteLost.subscribe((lost) => lost && refresh());
  session.subscribe(() => void finishMoving());
}

const uploads = new Map<string, (saved: never) => Promise<unknown>>();
const inTurn = createQueue();

/**
 * Work that an earlier release kept in the browser under `name` goes to the server as soon as there is a player, and
 * then leaves the browser. Call it at the start, so that signing out cannot wipe what no page has looked at.
 */
export function moveToServer<T>(name: string, upload: (saved: T) => Promise<unknown>): void {
  uploads.set(name, upload);
  void finishMoving();
}

/** Completes when each upload has been tried. One that fails is tried again the next time. */
export function finishMoving(): Promise<void> {
  return inTurn(async () => {
    for (const [name, upload] of uploads) await move(name, upload).catch(() => {});
  });
}

async function move(name: string, upload: (saved: never) => Promise<unknown>): Promise<void> {
  const saved = readSaved(name);
  if (!saved) return;
  await becomeGuestIfAllowed();
  const current = session.get();
  if (!current?.user || isShutOut(current)) return;
  await upload(saved as never);
  writeSaved(name, undefined);
}
