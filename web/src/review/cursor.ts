import type { DrawShape } from "@lichess-org/chessground/draw";
import { positionAfter } from "../board/placement";
import type {
  Color,
  FaultView,
  Judgement,
  PlayedMove,
  PositionView,
  PracticeLine,
  ReviewView,
} from "../generated";
import { arrow, drawnShapes, faultArrows } from "./arrows";

export type LineName = "better" | "refutation";

/** What the board shows: the game after `ply` half-moves, or `step` half-moves of a line of that move's fault. */
export interface Cursor {
  ply: number;
  line?: { name: LineName; step: number; playing?: boolean };
}

/** Of the move that led to `ply`. */
export function faultAt({ report }: ReviewView, ply: number): FaultView | undefined {
  return report?.moves[ply - 1]?.fault ?? undefined;
}

export function lineStart(review: ReviewView, ply: number, name: LineName): PositionView {
  return positionAfter(review, name === "better" ? ply - 1 : ply);
}

/** The moves that lead to the position on the board. */
export function lineAt(review: ReviewView, { ply, line }: Cursor): PracticeLine {
  const played = review.moves.slice(0, line?.name === "better" ? ply - 1 : ply);
  const further = (line && faultAt(review, ply)?.[line.name].slice(0, line.step)) ?? [];
  const moves = [...played, ...further].map(({ uci }) => uci);
  return { fen: review.start.fen, variant: review.variant, moves };
}

export interface Scene {
  position: PositionView;
  /** The move that led there. */
  move?: PlayedMove;
  shapes: DrawShape[];
}

export function sceneAt(review: ReviewView, { ply, line }: Cursor): Scene {
  const fault = faultAt(review, ply);
  if (fault && line) {
    const move = fault[line.name][line.step - 1];
    const next = fault[line.name][line.step]?.position.lastMove;
    const explained = !move && fault.missed === (line.name === "better") && fault.arrows.length > 0;
    const onward = next ? [{ orig: next[0], dest: next[1], brush: "paleBlue" }] : [];
    const position = move?.position ?? lineStart(review, ply, line.name);
    return { position, move, shapes: explained ? faultArrows(fault) : onward };
  }
  const best = review.report?.moves[ply - 1]?.best;
  // The arrows of a missed chance belong to the position before, so here the better move stands for them.
  const shapes = fault && !fault.missed ? faultArrows(fault) : [];
  if (fault && best && !shapes.some(({ brush }) => brush === "green"))
    shapes.unshift(arrow({ ...best, meaning: "better" }));
  return {
    position: positionAfter(review, ply),
    move: review.moves[ply - 1],
    shapes: [...shapes, ...drawnShapes(review.notes[ply])],
  };
}

/** The plies after each marked move, perhaps of one side or one kind only. */
export function faultPlies(review: ReviewView, side?: Color | null, judgement?: Judgement): number[] {
  const wanted = (ply: number) => {
    const fault = faultAt(review, ply);
    const own = !side || positionAfter(review, ply - 1).turn === side;
    return fault && own && (!judgement || fault.judgement === judgement);
  };
  return review.moves.map((_, index) => index + 1).filter(wanted);
}

/** The first of `plies` after `ply`, going round at the end. */
export function following(plies: number[], ply: number): number | undefined {
  return plies.find((other) => other > ply) ?? plies[0];
}
