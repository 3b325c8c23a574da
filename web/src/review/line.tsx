import "./line.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { centreCurrent } from "../board/move-list";
import { moveNumber } from "../board/placement";
import type { PlayedMove, PositionView } from "../generated";
import { writeMoves } from "../i18n/notation";

interface LineProps {
  label: string;
  shortcut?: string;
  start: PositionView;
  moves: PlayedMove[];
  /** How many of its moves are on the board, if it is open. */
  step?: number;
  onStep(step: number): void;
}

/** A row of moves, each of which shows its position. */
export function Line({ label, shortcut, start, moves, step, onStep }: LineProps) {
  const row = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => void centreCurrent(row.current), [step, moves]);
  if (moves.length === 0) return null;
  return (
    <fieldset ref={row} class="review-line" aria-label={label}>
      <button
        type="button"
        class="flat"
        aria-current={step === 0}
        aria-keyshortcuts={shortcut}
        onClick={() => onStep(0)}
      >
        {label}
      </button>
      {moves.map(({ san }, index) => {
        const before = moves[index - 1]?.position ?? start;
        return (
          <button
            key={index}
            type="button"
            class="flat"
            tabIndex={-1}
            aria-current={step === index + 1}
            onClick={() => onStep(index + 1)}
          >
            {(index === 0 || before.turn === "white") && <span>{moveNumber(before)}</span>}
            {writeMoves(san)}
          </button>
        );
      })}
    </fieldset>
  );
}
