import { read, write } from "@lichess-org/chessground/fen";
import { useMemo, useRef, useState } from "preact/hooks";
import { wantsMotion } from "../app/preferences";
import type { BoardPosition } from "../board/placement";
import { useTimeout } from "../lib/hooks";

/** The board slides only a piece that stays what it is, so a promoted pawn stays a pawn for the `ms` of its way. */
export function useSlidingPromotion(position: BoardPosition, ms: number): BoardPosition {
  const previous = useRef(position.fen);
  const pieces = position.fen.split(" ")[0];
  const sliding = useMemo(() => {
    const fen = wantsMotion() && withPawnUnpromoted(previous.current, position);
    previous.current = position.fen;
    return fen ? { fen } : undefined;
  }, [pieces]);
  const [arrived, setArrived] = useState<typeof sliding>();
  useTimeout(sliding && ms, () => setArrived(sliding), [sliding]);
  return sliding && sliding !== arrived ? { ...position, ...sliding, check: null } : position;
}

function withPawnUnpromoted(before: string, { fen, lastMove }: BoardPosition): string | undefined {
  if (!lastMove) return undefined;
  const [from, to] = lastMove;
  const [mover, pieces] = [read(before).get(from), read(fen)];
  const arrival = pieces.get(to);
  if (mover?.role !== "pawn" || arrival?.color !== mover.color || arrival.role === "pawn") return undefined;
  return write(pieces.set(to, mover));
}
