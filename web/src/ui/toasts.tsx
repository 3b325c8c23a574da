import { messageOf } from "../lib/http";
import { createStore, useStore } from "../lib/store";

const SHOWN_MS = 4000;
const current = createStore<string | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something in passing, at the foot of the window. */
export function toast(message: string): void {
  current.set(message);
  clearTimeout(timer);
  timer = setTimeout(() => current.set(undefined), SHOWN_MS);
}

export function toastFailure(error: unknown): void {
  toast(messageOf(error));
}

export function Toasts() {
  const message = useStore(current);
  return (
    <div class="toasts" role="status">
      {message && <p key={message}>{message}</p>}
    </div>
  );
}
