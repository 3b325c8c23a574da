import { realName } from "../app/real-names";
import type { ByColor, Color, ReviewView, SideReport } from "../generated";
import { t } from "../i18n";
import { formatPercent } from "../i18n/format";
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
        <span class="side-dot" data-color={color} role="img" aria-label={t("color-name", { color })} />
        {realName(review.about.players[color])}
      </th>
      <td class="accuracy">
        {sides[color].accuracy === null ? "–" : formatPercent(sides[color].accuracy / 100)}
      </td>
      {JUDGEMENTS.map(([judgement, field]) => {
        const amount = sides[color][field];
        const label = t(`show-next-${judgement}`, { color, count: amount });
        const show = () => onShow(following(faultPlies(review, color, judgement), ply));
        return (
          <td key={judgement} data-judgement={judgement}>
            {amount === 0 ? (
              <span class="muted">0</span>
            ) : (
              <button type="button" class="flat" aria-label={label} title={label} onClick={show}>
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
            <th scope="col">{t("review-player")}</th>
            <th scope="col">{t("review-accuracy")}</th>
            {JUDGEMENTS.map(([judgement]) => (
              <th key={judgement} scope="col" title={t(`judgement-${judgement}-heading`)}>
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
