import { useEffect } from "preact/hooks";
import { useMe } from "../app/session";
import { api, type LessonProgress } from "../generated";
import { createStore, useStore } from "../lib/store";
import { merge, type Scores } from "./scores";

/** What this page has heard of the stars that the server keeps. They only rise, so answers may come in any order. */
const scores = createStore<Scores>({});

export function showScores(news: Scores): void {
  scores.set(merge(scores.get(), news));
}

/** Hands the server stars that were kept in the browser. */
export async function addProgress(progress: LessonProgress): Promise<void> {
  showScores((await api.lessons.addProgress(progress)).scores);
}

export function useScores(): Scores {
  // The session is read anew whenever the tab comes back into view, and so, with it, are the stars.
  const me = useMe();
  useEffect(() => {
    if (!me) return;
    api.lessons.progress().then(
      (progress) => showScores(progress.scores),
      () => {},
    );
  }, [me]);
  return useStore(scores);
}
