import { ArrowLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./button";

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
  const back = () => setTrail(trail.slice(0, -1));
  const on = () => next && next !== trail.at(-1) && setTrail([...trail, next]);
  return (
    <div class="row spread">
      <Button
        kind="small"
        icon={ArrowLeft}
        label={t("previous")}
        disabled={trail.length === 0}
        onClick={back}
      />
      <span class="muted small">{t("page", { number: trail.length + 1 })}</span>
      <Button kind="small" label={t("next")} disabled={!next} onClick={on} onward />
    </div>
  );
}
