let typing = false;

/** Remembers whether the player types moves. A phone's keyboard must not spring up for one who taps. */
export function noteTyping(typed: boolean): void {
  typing = typed;
}

export function returnToTyping(): void {
  if (typing) document.querySelector<HTMLElement>(".move-input input")?.focus({ preventScroll: true });
}
