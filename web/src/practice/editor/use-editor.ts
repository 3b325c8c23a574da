import { useEffect, useState } from "preact/hooks";
import { START_FEN } from "../../board/placement";
import { api, type Variant } from "../../generated";
import { useLoad } from "../../lib/hooks";
import { positionLink } from "../links";
import { type Draft, draftOf, fenOf } from "./draft";

/** The position being edited, and the server's report on it. The address keeps it through a reload. */
export function useEditor(query: URLSearchParams) {
  const [variant, setVariant] = useState<Variant>(
    query.get("variant") === "chess960" ? "chess960" : "standard",
  );
  // A typed FEN reaches the board only once the server could read it.
  const [{ draft, typed }, setState] = useState<{ draft: Draft; typed?: string }>({
    draft: draftOf(START_FEN),
    typed: query.get("fen") ?? undefined,
  });
  const fen = typed ?? fenOf(draft);
  const checked = useLoad(
    async () => ({ fen, variant, report: await api.practice.setup({ fen, variant }) }),
    `${variant} ${fen}`,
  );
  const report = checked.value?.report;
  const current = checked.value?.fen === fen && checked.value.variant === variant;
  const known = (current && report?.fen) || undefined;
  const shown = typed !== undefined && known ? draftOf(known) : draft;

  useEffect(() => {
    if (!known) return;
    history.replaceState(history.state, "", positionLink("/practice/editor", known, variant));
    setState((old) => (old.typed === fen ? { ...old, draft: draftOf(known) } : old));
  }, [known, variant]);

  return {
    draft: shown,
    variant,
    report,
    text: typed ?? known ?? fen,
    /** The FEN, if it is a legal position. */
    legal: report?.faults.length === 0 ? (report.fen ?? undefined) : undefined,
    current,
    error: checked.error,
    setVariant,
    edit: (change: Partial<Draft>) => setState({ draft: { ...shown, ...change } }),
    type: (text: string) => setState({ draft: shown, typed: text }),
  };
}
