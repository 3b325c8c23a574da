import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../generated";
import { useStore } from "../lib/store";
import { Loading } from "../ui/states";
import { address, navigate } from "./router";
import { isShutOut, session, signInLink } from "./session";

/** Holds the page back until it is known who is here, and leads those whom a private site shuts out to sign in. */
export function Gate({ children }: { children: ComponentChildren }) {
  const [current, url] = [useStore(session), useStore(address)];
  const turnedAway = current !== undefined && !admits(current, url.pathname);
  useLayoutEffect(() => {
    if (turnedAway) navigate(signInLink(url), { replace: true });
  }, [turnedAway, url]);
  return current && !turnedAway ? children : <Loading />;
}

/** A guest from before the site was closed may finish a game, and sign out. */
function admits(current: Session, path: string): boolean {
  const open = current.user ? /^\/(sign-(in|up)|card|settings|game\/\w+)$/ : /^\/(sign-(in|up)|card)$/;
  return !isShutOut(current) || open.test(path);
}
