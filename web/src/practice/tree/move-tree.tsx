import "./move-tree.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { centreCurrent } from "../../board/move-list";
import { t } from "../../i18n";
import { writeMoves } from "../../i18n/notation";
import { childrenOf, lineFrom, nodeAt, numberOf, type Place } from "./tree";

interface TreeProps extends Place {
  onShow(index: number): void;
}

/** The main line as a score sheet, broken by its comments and variations. */
export function MoveTree(props: TreeProps) {
  const { tree, at } = props;
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => followCurrent(box.current), [at, tree]);
  // The engine's lines and notices take their room from the list.
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => followCurrent(box.current));
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  }, []);

  const { comment } = nodeAt(tree, 0).notes;
  return (
    <section ref={box} class="move-tree" aria-label={t("board-moves")}>
      {comment && <p class="tree-aside tree-comment">{comment}</p>}
      {tree.nodes.length === 1 && !comment && <p class="tree-empty muted">{t("practice-start-here")}</p>}
      {mainLine(props)}
    </section>
  );
}

function followCurrent(list: HTMLElement | null): void {
  const current = centreCurrent(list);
  if (list?.contains(document.activeElement)) current?.focus({ preventScroll: true });
}

function mainLine(props: TreeProps): ComponentChildren[] {
  const { tree } = props;
  let rowIsOpen = false;
  return lineFrom(tree, 0)
    .slice(1)
    .map((index) => {
      const { notes, position } = nodeAt(tree, index);
      const { comment } = notes;
      const byWhite = position.turn === "black";
      const others = alternatives(props, index);
      const interrupts = comment !== "" || others.length > 0;
      const opensRow = byWhite || !rowIsOpen;
      rowIsOpen = byWhite && !interrupts;
      return [
        opensRow && <span class="move-number">{Number.parseInt(numberOf(tree, index), 10)}</span>,
        opensRow && !byWhite && <span class="tree-gap muted">…</span>,
        moveButton(props, index, false),
        interrupts && (
          <div class="tree-aside">
            {comment && <p class="tree-comment">{comment}</p>}
            {others}
          </div>
        ),
      ];
    });
}

/** The variations that could have been played in place of a line's move. */
function alternatives(props: TreeProps, index: number): ComponentChildren[] {
  const [main, ...others] = childrenOf(props.tree, nodeAt(props.tree, index).parent);
  return main === index ? others.map((first) => <Variation key={first} first={first} {...props} />) : [];
}

function Variation({ first, ...props }: TreeProps & { first: number }) {
  let interrupted = true;
  const moves = lineFrom(props.tree, first).map((index) => {
    const { preface, notes, position } = nodeAt(props.tree, index);
    const { comment } = notes;
    const numbered = interrupted || position.turn === "black";
    const others = alternatives(props, index);
    interrupted = comment !== "" || others.length > 0;
    return [
      preface && <span class="tree-comment">{preface} </span>,
      moveButton(props, index, numbered),
      comment && <span class="tree-comment"> {comment} </span>,
      others,
    ];
  });
  return <div class="tree-variation">{moves}</div>;
}

function moveButton({ tree, at, onShow }: TreeProps, index: number, numbered: boolean) {
  const { san, notes } = nodeAt(tree, index);
  return (
    <button
      type="button"
      class="flat"
      aria-current={index === at}
      tabIndex={index === Math.max(at, 1) ? 0 : -1}
      onClick={() => onShow(index)}
    >
      {numbered && `${numberOf(tree, index)} `}
      {writeMoves(san)}
      {notes.glyphs.filter((glyph) => !glyph.startsWith("$")).join("")}
    </button>
  );
}
