import "./move-list.css";
import { ArrowUpDown, ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PositionView } from "../generated";
import { t } from "../i18n";
import { writeMoves } from "../i18n/notation";
import { useKeys } from "../lib/hooks";
import { IconButton } from "../ui/button";

/** A place in a list of moves: `shown` is how many of them are on the board. */
interface Cursor {
  shown: number;
  onShow(shown: number): void;
}

interface MoveListProps extends Cursor {
  start: Pick<PositionView, "turn" | "moveNumber">;
  moves: readonly { san: string }[];
  /** Something to put after the move with this index, such as a judgement. */
  annotate?(index: number): ComponentChildren;
}

export function MoveList({ start, moves, shown, onShow, annotate }: MoveListProps) {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // It reports at once, and again when a neighbour, such as a note of the coach, takes some of the room.
    const sizes = new ResizeObserver(() => centreCurrent(list.current));
    if (list.current) sizes.observe(list.current);
    return () => sizes.disconnect();
  }, [shown, moves.length]);

  const skipped = start.turn === "black" ? 1 : 0;
  const rows = Array.from(
    { length: moves.length && Math.ceil((moves.length + skipped) / 2) },
    (_, row) => row,
  );

  function cell(index: number) {
    const move = moves[index];
    if (!move) return <span class="muted">{index < 0 && "…"}</span>;
    return (
      <button
        type="button"
        class="flat bar"
        aria-current={index + 1 === shown}
        tabIndex={index + 1 === Math.max(shown, 1) ? 0 : -1}
        onClick={() => onShow(index + 1)}
      >
        {writeMoves(move.san)}
        {annotate?.(index)}
      </button>
    );
  }

  return (
    <section ref={list} class="move-list" aria-label={t("board-moves")}>
      {moves.length === 0 && <p class="muted">{t("board-no-moves")}</p>}
      {rows.map((row) => (
        <div key={row}>
          <span class="move-number">{start.moveNumber + row}</span>
          {cell(2 * row - skipped)}
          {cell(2 * row + 1 - skipped)}
        </div>
      ))}
    </section>
  );
}

/** Scrolls the list alone: `scrollIntoView` would also pull a phone's page away from the board. */
export function centreCurrent(list: HTMLElement | null): HTMLElement | null | undefined {
  const current = list?.querySelector<HTMLElement>("[aria-current=true]");
  list?.scrollTo(
    current ? current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2 : 0,
    current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0,
  );
  return current;
}

interface StepperProps extends Cursor {
  total: number;
  onFlip?(): void;
  /** More icon buttons. */
  children?: ComponentChildren;
}

/** Buttons that walk through the moves, and their keys: the arrows, and `f` to flip. */
export function Stepper({ shown, total, onShow, onFlip, children }: StepperProps) {
  const go = (target: number) => () => {
    if (target !== shown && target >= 0 && target <= total) onShow(target);
  };
  const [first, previous, next, last] = [go(0), go(shown - 1), go(shown + 1), go(total)];
  useKeys({ ArrowUp: first, ArrowLeft: previous, ArrowRight: next, ArrowDown: last, f: onFlip });
  return (
    <div class="stepper">
      {onFlip && <IconButton icon={ArrowUpDown} label={t("board-flip")} onClick={onFlip} />}
      <IconButton icon={ChevronFirst} label={t("board-first")} disabled={shown === 0} onClick={first} />
      <IconButton
        icon={ChevronLeft}
        label={t("board-previous")}
        disabled={shown === 0}
        onClick={previous}
        repeats
      />
      <IconButton
        icon={ChevronRight}
        label={t("board-next")}
        disabled={shown === total}
        onClick={next}
        repeats
      />
      <IconButton icon={ChevronLast} label={t("board-last")} disabled={shown === total} onClick={last} />
      {children}
    </div>
  );
}
