import type { ByColor, Color, ReviewView, SideReport } from "../generated";
import { common, count } from "../words/common";
import { words } from "../words/review";
import { faultPlies, following } from "./cursor";
import { Glyph, JUDGEMENTS } from "./glyph";

interface SummaryProps {
  review: ReviewView;
  sides: ByColor<SideReport>;
  ply: number;
  onShow(ply?: number): void;
}

/** Each side's accuracy and counts. A count leads from one such move to the next. */
export function Summary({ review, sides, ply, onShow }: SummaryProps) {
  const row = (color: Color) => (
    <tr>
      <th scope="row">
        <span class="side-dot" data-color={color} role="img" aria-label={common.colors[color]} />
        {review.about.players[color]}
      </th>
      <td class="accuracy">{sides[color].accuracy === null ? "–" : `${sides[color].accuracy}%`}</td>
      {JUDGEMENTS.map(([judgement, field]) => {
        const [{ one, many }, amount] = [words.judgements[judgement], sides[color][field]];
        const label = words.showNext(count(amount, one, many), common.colors[color]);
        const show = () => onShow(following(faultPlies(review, color, judgement), ply));
        return (
          <td key={judgement} data-judgement={judgement}>
            {amount === 0 ? (
              <span class="muted">0</span>
            ) : (
              <button type="button" aria-label={label} title={label} onClick={show}>
                {amount}
              </button>
            )}
          </td>
        );
      })}
    </tr>
  );
  return (
    <div class="review-summary">
      <table>
        <thead>
          <tr>
            <th scope="col">{words.player}</th>
            <th scope="col">{words.accuracy}</th>
            {JUDGEMENTS.map(([judgement]) => (
              <th key={judgement} scope="col" title={words.judgements[judgement].many}>
                <Glyph judgement={judgement} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row("white")}
          {row("black")}
        </tbody>
      </table>
    </div>
  );
}
