import { type Inputs, useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./http";

/** The newest value, for listeners that outlive the render that made them. */
export function useLatest<T>(value: T): { readonly current: T } {
  const ref = useRef(value);
  ref.current = value;
  return ref;
}

/** Calls `action` after `ms`, if that is a number. The wait starts again whenever one of `inputs` changes. */
export function useTimeout(
  ms: number | false | null | undefined,
  action: () => unknown,
  inputs?: Inputs,
): void {
  useEffect(() => {
    if (typeof ms !== "number") return;
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** Renders again after `ms`. */
export function useRedraw(ms: number | false): void {
  const [, setDrawn] = useState(0);
  useTimeout(ms, () => setDrawn((count) => count + 1));
}

export interface Loaded<T> {
  /** The last answer. It stays while a newer one loads, so that the page does not jump. */
  value?: T;
  error?: string;
  /** The HTTP status of that error. */
  status?: number;
  reload(): void;
}

/** Runs `load` now and whenever `key` changes. An answer that a newer request overtook is dropped. */
export function useLoad<T>(load: () => Promise<T>, key = ""): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "reload">>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ error: messageOf(error), status: error?.status }),
    );
    return () => {
      wanted = false;
    };
  }, [key, attempt]);
  return { ...state, reload: () => setAttempt((count) => count + 1) };
}

export interface Task {
  busy: boolean;
  error?: string;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Something that the user sets off, such as sending a form: one at a time, with its failure kept to show. */
export function useTask(): Task {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  // The state follows only with the next render, which a second call need not wait for.
  const running = useRef(false);
  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    } finally {
      running.current = false;
    }
  }
  return { ...state, run };
}

type Events = WindowEventMap & DocumentEventMap;

/** Listens to the whole page, for as long as the component is shown. */
export function useEvent<Name extends keyof Events>(
  name: Name,
  listener: (event: Events[Name]) => unknown,
): void {
  const latest = useLatest(listener);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener(name, (event) => latest.current(event as Events[Name]), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Single-key shortcuts, by `KeyboardEvent.key`. They rest while the user types or a dialog is open. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useEvent("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    event.preventDefault();
    action();
  });
}

/** Whether the user last chose a control with the pointer, and not with Tab. */
let pointed = false;
globalThis.addEventListener?.("pointerdown", () => (pointed = true), { capture: true });
globalThis.addEventListener?.("keydown", ({ key }) => (pointed &&= key !== "Tab"), { capture: true });

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("dialog")) return true;
  if (target.matches("input[type=checkbox]")) return false;
  // A click leaves the focus on these, but only whoever came by keyboard wants to work them with it.
  if (target.matches("select, input:is([type=radio], [type=range])")) return !pointed;
  // An empty move field has no use for the arrows, and a keyboard player lives in it.
  if (key.startsWith("Arrow") && target.matches(".move-input input:placeholder-shown")) return false;
  return target.matches("input, textarea");
}
