import "./glyph.css";
import { onSquare } from "../board/placement";
import type { Color, Judgement, Square } from "../generated";
import { t } from "../i18n";

/** Each judgement with its count's name in a `SideReport`. */
export const JUDGEMENTS = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
] as const;

export type Mark = Judgement | "praise";

const SYMBOLS = { inaccuracy: "?!", mistake: "?", blunder: "??", praise: "!" };

export function Glyph({ judgement }: { judgement?: Mark }) {
  if (!judgement) return null;
  return (
    <span class="glyph" data-judgement={judgement} role="img" aria-label={t(`judgement-${judgement}`)}>
      {SYMBOLS[judgement]}
    </span>
  );
}

interface BoardGlyphProps {
  judgement: Mark;
  square: Square;
  orientation: Color;
}

export function BoardGlyph({ judgement, square, orientation }: BoardGlyphProps) {
  return (
    <div class="board-glyph" style={onSquare(square, orientation)} aria-hidden="true">
      <Glyph judgement={judgement} />
    </div>
  );
}
