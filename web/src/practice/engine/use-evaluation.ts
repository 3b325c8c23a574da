import { useEffect, useState } from "preact/hooks";
import { api, type Effort, type Evaluation, type PracticeLine } from "../../generated";
import { messageOf } from "../../lib/http";
import { createSavedStore } from "../../lib/store";
import { findOwner } from "../edits";
import { keyOf } from "../situations";

const EFFORTS: Effort[] = ["glance", "look", "ponder"];
const SETTLE_MS = 120;

export const engineSettings = createSavedStore("practice.engine", { on: false, arrows: true });

export interface Opinion {
  /** The last evaluation, which may be of the position before: the bar should not jump to the middle. */
  evaluation?: Evaluation;
  fresh: boolean;
  refusal?: string;
}

/** Asks for deeper and deeper evaluations of `line`, and stops the search when the position changes. */
export function useEvaluation(line: PracticeLine | undefined): Opinion {
  const key = line && keyOf(line);
  const [state, setState] = useState<Omit<Opinion, "fresh"> & { key?: string }>({});

  useEffect(() => {
    if (!line) return;
    const request = new AbortController();
    const timer = setTimeout(async () => {
      // Visitors at one address would share one person's turn with the engine.
      await findOwner().catch(() => {});
      let depth = 0;
      for (const effort of EFFORTS) {
        const answer = await api.practice
          .evaluate({ line, effort }, { signal: request.signal })
          .catch((error) => ({ withheld: messageOf(error) }));
        if (request.signal.aborted) return;
        if ("withheld" in answer) return setState({ key, refusal: answer.withheld });
        if (answer.evaluated.exact) return setState({ key, evaluation: answer.evaluated });
        // On a busy server a longer search may get less far.
        if (answer.evaluated.depth <= depth) continue;
        depth = answer.evaluated.depth;
        setState({ key, evaluation: answer.evaluated });
      }
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [key]);

  const fresh = key !== undefined && state.key === key;
  return { evaluation: state.evaluation, fresh, refusal: fresh ? state.refusal : undefined };
}
