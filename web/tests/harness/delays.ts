import type { BrowserContext } from "@playwright/test";

/**
 * Makes pages run their immediate timers late. Browsers do put these off after a click or a key, and chessground
 * reports everything through them.
 */
export async function delayTimers(context: BrowserContext, ms: number): Promise<void> {
  await context.addInitScript((lateness) => {
    const onTime = window.setTimeout;
    const late = (work: TimerHandler, wait = 0) => onTime(work, wait > 1 ? wait : lateness);
    Object.assign(window, { setTimeout: late });
  }, ms);
}

/** Makes each request, answer and socket message up to `ms` late. A socket keeps its order. */
export async function delayNetwork(context: BrowserContext, ms: number): Promise<void> {
  await context.addInitScript((longest) => {
    const [direct, onTime] = [window.fetch, window.setTimeout];
    const pause = () => new Promise((done) => onTime(done, Math.random() * longest));
    window.fetch = async (...request) => {
      await pause();
      return direct(...request).finally(pause);
    };
    window.WebSocket = class extends WebSocket {
      override onmessage: WebSocket["onmessage"] = null;

      constructor(url: string | URL) {
        super(url);
        let heard: Promise<unknown> = Promise.resolve();
        this.addEventListener("message", (event) => {
          heard = Promise.all([heard, pause()]).then(() => this.onmessage?.(event));
        });
      }
    };
  }, ms);
}
