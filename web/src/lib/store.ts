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

/** A store of settings that this browser remembers. Fields that were never saved take their default. */
export function createSavedStore<T extends object>(name: string, defaults: T): Store<T> {
  const key = `tabiya.${name}`;
  const store = createStore<T>({ ...defaults, ...readSaved(key) });
  store.subscribe((value) => {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage is full or switched off: the value still holds until the page closes.
    }
  });
  return store;
}

function readSaved(key: string): object {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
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
