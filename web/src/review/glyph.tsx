import "./glyph.css";
import { screenPlace } from "../board/placement";
import type { Color, Judgement, Square } from "../generated";
import { t } from "../i18n";

/** Each judgement with its count's name in a `SideReport`. */
export const JUDGEMENTS = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
] as const;

const SYMBOLS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export function Glyph({ judgement }: { judgement?: Judgement }) {
  if (!judgement) return null;
  return (
    <span class="glyph" data-judgement={judgement} role="img" aria-label={t(`judgement-${judgement}`)}>
      {SYMBOLS[judgement]}
    </span>
  );
}

interface BoardGlyphProps {
  judgement: Judgement;
  square: Square;
  orientation: Color;
}

export function BoardGlyph({ judgement, square, orientation }: BoardGlyphProps) {
  const { column, row } = screenPlace(square, orientation);
  return (
    <div class="board-glyph" style={{ left: `${column * 12.5}%`, top: `${row * 12.5}%` }} aria-hidden="true">
      <Glyph judgement={judgement} />
    </div>
  );
}
