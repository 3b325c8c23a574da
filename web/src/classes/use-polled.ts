import { useEffect, useRef, useState } from "preact/hooks";
import { type Loaded, useLatest } from "../lib/hooks";
import { HttpError, messageOf } from "../lib/http";

export interface Polled<T> extends Loaded<T> {
  /** Shows what a request answers with, and no older answer after it. */
  change(request: Promise<T>): Promise<void>;
}

/** Loads again `ms` after each answer, while the tab is in view. When the server cannot be reached, the last one stays. */
export function usePolled<T>(load: () => Promise<T>, ms: number, key = ""): Polled<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "reload">>({});
  const [attempt, setAttempt] = useState(0);
  const [latest, changes] = [useLatest(load), useRef(0)];

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    async function look(isFirst = false) {
      const known = changes.current;
      try {
        const value = isFirst || !document.hidden ? await latest.current() : undefined;
        if (wanted && value !== undefined && known === changes.current) setState({ value });
      } catch (error) {
        const status = error instanceof HttpError ? error.status : 0;
        const isFinal = [401, 403, 404].includes(status);
        const failure = { error: messageOf(error), status };
        if (wanted) setState((old) => (isFinal || old.value === undefined ? failure : old));
        wanted &&= !isFinal;
      }
      if (wanted) timer = setTimeout(look, ms);
    }
    void look(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, attempt]);

  async function change(request: Promise<T>) {
    const value = await request;
    changes.current++;
    setState({ value });
  }
  return { ...state, change, reload: () => setAttempt((count) => count + 1) };
}
