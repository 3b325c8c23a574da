import { api, type Me, type Session } from "../generated";
import { sleep } from "../lib/async";
import { withQuery } from "../lib/http";
import { createStore, useStore } from "../lib/store";
import { belongsToOtherThan, claimPage, startAfresh } from "./forget";

const RETRY_MS = 1500;

/** Who is here and what the site allows. Undefined until the server has answered. */
export const session = createStore<Session | undefined>(undefined);

/** Requests that replace the cookie. An answer that crosses one may speak of the old cookie. */
const changes = { begun: 0, ended: 0 };

export async function refreshSession(): Promise<Session> {
  const { ended } = changes;
  let current = await askWhoIsHere();
  if (session.get()?.user?.guest && !current.user) {
    // A guest who signs up in another tab is nobody until the new cookie has arrived there.
    await sleep(RETRY_MS);
    current = await askWhoIsHere();
  }
  const known = session.get();
  if (known && changes.begun !== ended) return known;
  showSession(current);
  return current;
}

/** Nothing is shown before the first answer, so that one is asked for until it comes. */
async function askWhoIsHere(): Promise<Session> {
  for (;;) {
    try {
      return await api.session.view();
    } catch (error) {
      if (session.get()) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** Wrap in this whatever signs in or out, up to its `showSession` or `startAfresh`. */
export async function changeSession<T>(work: () => Promise<T>): Promise<T> {
  changes.begun += 1;
  try {
    return await work();
  } finally {
    changes.ended += 1;
  }
}

/** Tells whether this page goes on. For another person it is loaded afresh, at `next` if that is given. */
export function showSession(current: Session, next?: string): boolean {
  if (belongsToOtherThan(current.user?.id)) {
    startAfresh(next);
    return false;
  }
  claimPage(current.user?.id);
  session.set(current);
  return true;
}

/** With registration and guests off, the server shows nothing without an account. */
export function isShutOut({ user, settings }: Session): boolean {
  return !settings.registration && !settings.guests && (!user || user.guest);
}

/** The guest or account at this browser: null if there is none, undefined while that is not yet known. */
export function useMe(): Me | null | undefined {
  return useStore(session)?.user;
}

let becomingGuest: Promise<void> | undefined;

/** Call before a request that needs a player. A visitor becomes a guest, unless the site has guests off. */
export async function ensurePlayer(): Promise<void> {
  if (session.get()?.user) return;
  becomingGuest ??= changeSession(async () => {
    showSession(await api.session.becomeGuest());
  }).finally(() => {
    becomingGuest = undefined;
  });
  await becomingGuest;
}

/** For what also works without a player: a visitor becomes a guest only where guests are on. */
export async function becomeGuestIfAllowed(): Promise<void> {
  if (session.get()?.settings.guests) await ensurePlayer();
}

/** The sign-in page, which afterwards leads back to `from`. */
export function signInLink(from: URL, page = "/sign-in"): string {
  const next = /^\/(sign-|card$)/.test(from.pathname)
    ? from.searchParams.get("next")
    : from.pathname + from.search;
  return withQuery(page, { next: next === "/" ? null : next });
}
