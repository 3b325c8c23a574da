import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";

export interface Paging {
  cursor?: string;
  trail: string[];
  setTrail(trail: string[]): void;
}

/** The way through a list that the server pages by cursor. A new `filter` starts again at the first page. */
export function usePaging(filter: string): Paging {
  const [state, setState] = useState({ filter, trail: [] as string[] });
  const trail = state.filter === filter ? state.trail : [];
  return { cursor: trail.at(-1), trail, setTrail: (next) => setState({ filter, trail: next }) };
}

export function Pager({ paging: { trail, setTrail }, next }: { paging: Paging; next: string | null }) {
  if (trail.length === 0 && !next) return null;
  return (
    <div class="row spread">
      <button
        type="button"
        class="button small"
        disabled={trail.length === 0}
        onClick={() => setTrail(trail.slice(0, -1))}
      >
        <ChevronLeft />
        {t("previous")}
      </button>
      <span class="muted small">{t("page", { number: trail.length + 1 })}</span>
      <button
        type="button"
        class="button small"
        disabled={!next}
        onClick={() => next && next !== trail.at(-1) && setTrail([...trail, next])}
      >
        {t("next")}
        <ChevronRight />
      </button>
    </div>
  );
}
