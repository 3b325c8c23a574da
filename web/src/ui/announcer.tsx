import { createStore, useStore } from "../lib/store";

const KEPT = 4;
const spoken = createStore<{ id: number; text: string }[]>([]);

/** Has a screen reader say `text`. */
export function announce(text: string): void {
  const earlier = spoken.get();
  spoken.set([...earlier, { id: (earlier.at(-1)?.id ?? 0) + 1, text }].slice(-KEPT));
}

/** A log, so that a quick reply does not cut off the move before it. */
export function Announcer() {
  return (
    <div id="announcements" class="visually-hidden" role="log">
      {useStore(spoken).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
