import type { TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";
import { moveNumber, positionAfter } from "../board/placement";
import type { ChancePoint, ReviewView } from "../generated";
import { t } from "../i18n";
import { writeMoves } from "../i18n/notation";
import { pointedStep } from "../ui/charts";
import { faultAt, faultPlies } from "./cursor";

/** The room above and below the curve, in percent, so that a mark at either end is whole. */
const MARGIN = 6;

interface GraphProps {
  review: ReviewView;
  chances: ChancePoint[];
  ply: number;
  onShow(ply: number): void;
}

/** White's winning chances through the game. Pointing only repeats what the move list and the note offer. */
export function ChancesGraph({ review, chances, ply, onShow }: GraphProps) {
  const [pointed, setPointed] = useState<number>();
  const shares = chances.map(({ white }) => Math.round(white));
  const last = chances.length - 1;
  const x = (at: number) => (100 * at) / last;
  const y = (at: number) => MARGIN + (100 - (chances[at]?.white ?? 50)) * (1 - MARGIN / 50);
  const curve = chances.map((_, at) => `${x(at)} ${y(at)}`).join(" L");

  function point(event: TargetedPointerEvent<HTMLElement>) {
    const at = pointedStep(event, last);
    setPointed(at);
    if (event.buttons === 1) onShow(at);
  }

  const move = pointed === undefined ? undefined : review.moves[pointed - 1];
  return (
    <div class="chances">
      <div
        role="img"
        aria-label={t("review-graph", {
          start: shares[0] ?? 50,
          least: Math.min(...shares),
          most: Math.max(...shares),
          end: shares[last] ?? 50,
        })}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => setPointed(undefined)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="chances-white" d={`M${curve} V100 H0 Z`} />
          <path class="chances-level" d="M0 50 H100" />
          <path class="chances-cursor" d={`M${x(ply)} 0 V100`} />
        </svg>
        {faultPlies(review).map((at) => (
          <i
            key={at}
            class="chart-dot"
            data-judgement={faultAt(review, at)?.judgement}
            style={{ left: `${x(at)}%`, top: `${y(at)}%` }}
          />
        ))}
        {pointed !== undefined && move && (
          <span class="chart-tip" style={{ left: `${x(pointed)}%`, translate: `-${x(pointed)}%` }}>
            <strong>
              {moveNumber(positionAfter(review, pointed - 1))} {writeMoves(move.san)}
            </strong>{" "}
            {chances[pointed]?.score}
          </span>
        )}
      </div>
    </div>
  );
}
