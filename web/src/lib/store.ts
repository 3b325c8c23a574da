import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any component. Components follow it with `useStore`. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: (value: T) => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

type Area = "localStorage" | "sessionStorage";

const PREFIX = "tabiya.";
let forgotten = false;

/**
 * A store of small choices that this browser remembers, and its tabs share, until the person at it changes.
 * Fields that were never saved take their default.
 */
export function createSavedStore<T extends object>(name: string, defaults: T): Store<T> {
  const read = () => ({ ...defaults, ...readSaved<T>(name) });
  const store = createStore<T>(read());
  onSavedElsewhere(name, () => store.set(read()));
  return {
    ...store,
    set(value) {
      writeSaved(name, value);
      store.set(value);
    },
  };
}

/** A list that outlasts a reload of this tab. */
export function createTabList<T>(name: string): Store<T[]> {
  const store = createStore(readSaved<T[]>(name, "sessionStorage") ?? []);
  store.subscribe((list) => writeSaved(name, list.length > 0 ? list : undefined, "sessionStorage"));
  return store;
}

export function readSaved<T>(name: string, area: Area = "localStorage"): T | undefined {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + name) ?? "");
  } catch {
    return undefined;
  }
}

/** Undefined removes the value. */
export function writeSaved(name: string, value: unknown, area: Area = "localStorage"): void {
  if (forgotten) return;
  ifStorageWorks(() => {
    if (value === undefined) globalThis[area].removeItem(PREFIX + name);
    else globalThis[area].setItem(PREFIX + name, JSON.stringify(value));
  });
}

export function onSavedElsewhere(name: string, listener: () => void): void {
  globalThis.addEventListener?.("storage", ({ key }) => key === PREFIX + name && listener());
}

/** Removes what this tab has saved, and with `shared` what all have. From then on this page saves nothing. */
export function forgetSaved({ shared }: { shared: boolean }): void {
  forgotten = true;
  ifStorageWorks(() => {
    for (const storage of shared ? [sessionStorage, localStorage] : [sessionStorage])
      for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
}

function ifStorageWorks(work: () => void): void {
  try {
    work();
  } catch {
    // Storage is full or switched off: values still hold until the page closes.
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(store.get);
  useLayoutEffect(() => {
    setSeen(store.get);
    return store.subscribe(() => setSeen(store.get));
  }, [store]);
  return store.get();
}
