import { useEffect, useRef } from "preact/hooks";

/** Focuses an element as it appears, so that Enter alone leads from task to task. */
export function useFocus<T extends HTMLElement>() {
  const element = useRef<T>(null);
  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}

let typing = false;

/** Remembers whether the player types moves. A phone's keyboard must not spring up for one who taps. */
export function noteTyping(typed: boolean): void {
  typing = typed;
}

export function returnToTyping(): void {
  if (typing) document.querySelector<HTMLElement>(".move-input input")?.focus({ preventScroll: true });
}
