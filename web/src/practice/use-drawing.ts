import type { Api } from "@lichess-org/chessground/api";
import type { DrawShape } from "@lichess-org/chessground/draw";
import { useRef, useState } from "preact/hooks";
import type { BoardProps } from "../board/board";
import type { ShapeView, Square } from "../generated";
import { drawnShapes } from "../review/arrows";
import { editOrSay } from "./edits";
import { nodeAt, pathOf } from "./tree/tree";
import type { Work } from "./work";

/** For a screen without a right button: while it is on, taps draw instead of moving. */
export interface Pen {
  on: boolean;
  toggle(): void;
}

interface Stroke {
  place: string;
  shape: ShapeView;
  erase: boolean;
}

const hasSameEnds = (one: ShapeView, other: ShapeView) => one.from === other.from && one.to === other.to;

/** Arrows and circles, which are saved with the move. Drawing one again rubs it out. A reader's are not saved. */
export function useDrawing(now: Work, mayEdit: boolean) {
  const ground = useRef<Api>(undefined);
  const [unsent, setUnsent] = useState<Stroke[]>([]);
  const [{ on, from }, setPen] = useState<{ on: boolean; from?: Square }>({ on: false });
  const [place, { notes }] = [`${now.id} ${pathOf(now)}`, nodeAt(now.tree, now.at)];
  const shapes = unsent
    .filter((stroke) => stroke.place === place)
    .reduce(
      (all, { shape, erase }) => all.filter((it) => !hasSameEnds(it, shape)).concat(erase ? [] : shape),
      notes.shapes,
    );

  async function draw(shape: ShapeView) {
    const erase = shapes.some((it) => hasSameEnds(it, shape) && it.brush === shape.brush);
    const stroke = { place, shape, erase };
    setUnsent((all) => [...all, stroke]);
    await editOrSay({ type: "draw", shape, erase });
    setUnsent((all) => all.filter((it) => it !== stroke));
  }

  function onChange([drawn]: DrawShape[]) {
    if (!drawn || !mayEdit) return;
    ground.current?.setShapes([]);
    const { orig, dest = orig, brush = "green" } = drawn;
    void draw({ from: orig as Square, to: dest as Square, brush });
  }

  function onSelect(to: Square) {
    setPen({ on, from: from ? undefined : to });
    if (from) void draw({ from, to, brush: "green" });
  }

  const board: Partial<BoardProps> = {
    onReady: (api) => (ground.current = api),
    config: { drawable: { onChange } },
    ...(on && mayEdit && { player: undefined, legal: [], onSelect, marks: from && { [from]: "hint" } }),
  };
  const pen: Pen = { on, toggle: () => setPen({ on: !on }) };
  return { board, pen, shapes: drawnShapes({ ...notes, shapes }) };
}
