import { useLayoutEffect, useRef } from "preact/hooks";
import type { Color, LegalMove } from "../generated";
import { t } from "../i18n";
import { useKeys } from "../lib/hooks";
import { Piece } from "./piece";
import { screenPlace } from "./screen-place";

const ORDER = ["queen", "knight", "rook", "bishop"] as const;

interface PromotionProps {
  moves: LegalMove[];
  color: Color;
  orientation: Color;
  /** Called without a move when the player thinks better of it. */
  onChoose(move?: LegalMove): void;
}

/** The four pieces, in a column from the promotion square, the queen under the pointer. */
export function Promotion({ moves, color, orientation, onChoose }: PromotionProps) {
  const choices = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => choices.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  useKeys({ Escape: () => onChoose() });
  const { column, row } = screenPlace(moves[0]?.to ?? "a8", orientation);
  return (
    <div class="promotion">
      <div ref={choices} class={row === 0 ? "from-top" : "from-bottom"} style={{ left: `${column * 12.5}%` }}>
        {ORDER.map((role) => (
          <button
            key={role}
            type="button"
            aria-label={t("board-promote-to", { role })}
            onClick={() => onChoose(moves.find((move) => move.promotion === role))}
          >
            <Piece color={color} kind={role} />
          </button>
        ))}
      </div>
      <button type="button" aria-label={t("board-cancel-promotion")} onClick={() => onChoose()} />
    </div>
  );
}
