import type { Api } from "@lichess-org/chessground/api";
import type { Key } from "@lichess-org/chessground/types";

/**
 * Reports each drag or pair of clicks that chessground will drop in silence because it is no legal move.
 * Pointer events come before the mouse and touch events that it listens to, so its state is still untouched.
 */
export function watchIllegalAttempts(
  element: HTMLElement,
  ground: Api,
  report: (from: Key, to: Key) => void,
): void {
  let grabbed: Key | undefined;

  function squareAt(event: PointerEvent): Key | undefined {
    // chessground remembers where the board was, and does not notice when it merely shifts.
    ground.state.dom.bounds.clear();
    return ground.getKeyAtDomPos([event.clientX, event.clientY]);
  }

  function attempt(from: Key, to: Key) {
    const { movable, turnColor, pieces } = ground.state;
    if (movable.free || movable.color !== turnColor || from === to || !pieces.has(from)) return;
    if (!movable.dests?.get(from)?.includes(to)) report(from, to);
  }

  element.addEventListener("pointerdown", (event) => {
    grabbed = undefined;
    const square = squareAt(event);
    if (!square || event.button !== 0 || event.shiftKey) return;
    const { selected, pieces, turnColor, movable } = ground.state;
    const reselects = pieces.get(square)?.color === turnColor;
    if (!selected || (reselects && !movable.dests?.get(selected)?.includes(square))) grabbed = square;
    else attempt(selected, square);
  });

  element.addEventListener("pointerup", (event) => {
    const square = squareAt(event);
    if (grabbed && square) attempt(grabbed, square);
    grabbed = undefined;
  });
}
