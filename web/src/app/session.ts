import type { Me, Session } from "../generated";
import { http, withQuery } from "../lib/http";
import { createStore, useStore } from "../lib/store";

/** Who is here and what the site allows. Undefined until the server has answered. */
export const session = createStore<Session | undefined>(undefined);

export async function refreshSession(): Promise<Session> {
  const current = await http.get<Session>("/app/session");
  session.set(current);
  return current;
}

/** The guest or account at this browser: null if there is none, undefined while that is not yet known. */
export function useMe(): Me | null | undefined {
  return useStore(session)?.user;
}

let becomingGuest: Promise<void> | undefined;

/** Call before a request that needs a player. A visitor becomes a guest, unless the site has guests off. */
export async function ensurePlayer(): Promise<void> {
  if (session.get()?.user) return;
  becomingGuest ??= http
    .post<Session>("/app/guest")
    .then(session.set)
    .finally(() => {
      becomingGuest = undefined;
    });
  await becomingGuest;
}

/** The sign-in page, which afterwards leads back to `from`. */
export function signInLink(from: URL, page = "/sign-in"): string {
  const next = from.pathname.startsWith("/sign-")
    ? from.searchParams.get("next")
    : from.pathname + from.search;
  return withQuery(page, { next: next === "/" ? null : next });
}
