import { useEffect } from "preact/hooks";
import { accountName } from "../app/saved-preferences";
import { useMe } from "../app/session";
import { http } from "../lib/http";
import { createSavedStore, createStore, useStore } from "../lib/store";
import { merge, type Scores } from "./scores";

interface Progress {
  version: 1;
  scores: Scores;
}

/** Stars that no account holds yet. Signing in moves them, so the next pupil at this browser starts afresh. */
const inBrowser = createSavedStore<Progress>("lessons", { version: 1, scores: {} });
const inAccount = createStore<{ name?: string; scores: Scores }>({ scores: {} });

async function exchange(): Promise<void> {
  const name = accountName();
  if (!name) return;
  const unsent = inBrowser.get();
  const { lessons } = await http.get<{ lessons?: Progress }>("/app/me/values");
  const scores = merge(lessons?.scores ?? {}, unsent.scores);
  const news = Object.keys(unsent.scores).length > 0;
  if (news) await http.put("/app/me/values/lessons", { version: 1, scores } satisfies Progress);
  inAccount.set({ name, scores });
  if (news && inBrowser.get() === unsent) inBrowser.set({ version: 1, scores: {} });
}

let exchanging = Promise.resolve();

/** One exchange at a time. After a failure the stars stay in the browser for the next. */
function synchronise(): void {
  exchanging = exchanging.then(exchange).catch(() => {});
}

export function recordScore(score: Scores): void {
  inBrowser.set({ version: 1, scores: merge(inBrowser.get().scores, score) });
  synchronise();
}

export function useScores(): Scores {
  const name = useMe()?.name;
  useEffect(synchronise, [name]);
  const [local, kept] = [useStore(inBrowser), useStore(inAccount)];
  return merge(local.scores, kept.name === name ? kept.scores : {});
}
