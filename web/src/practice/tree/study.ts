import type { PositionView, PracticeLine, PracticeTurn, Study, StudyNode, Variant } from "../../generated";

/** A study and the index of the node that is on the board. */
export interface Place {
  study: Study;
  at: number;
}

const NO_NOTES = { preface: "", comment: "", commands: "", glyphs: [] };

export function studyFrom(position: PositionView, variant: Variant): Study {
  return { variant, tags: [], nodes: [{ parent: null, uci: "", san: "", position, ...NO_NOTES }] };
}

export function nodeAt({ nodes }: Study, index: number): StudyNode {
  const node = nodes[index];
  if (!node) throw new RangeError(`The study has no node ${index}.`);
  return node;
}

const childLists = new WeakMap<StudyNode[], number[][]>();

/** The moves that follow a node, the main one first. */
export function childrenOf({ nodes }: Study, index: number | null): number[] {
  if (!childLists.has(nodes)) {
    const lists = nodes.map((): number[] => []);
    for (const [child, { parent }] of nodes.entries()) if (parent !== null) lists[parent]?.push(child);
    childLists.set(nodes, lists);
  }
  return childLists.get(nodes)?.[index ?? -1] ?? [];
}

/** The nodes from the start to `at`, both included. */
export function pathTo({ study, at }: Place): number[] {
  const path = [];
  for (let index: number | null = at; index !== null; index = nodeAt(study, index).parent) path.push(index);
  return path.reverse();
}

/** `first`, and the main moves after it. */
export function lineFrom(study: Study, first: number): number[] {
  const line = [];
  for (let index: number | undefined = first; index !== undefined; index = childrenOf(study, index)[0])
    line.push(index);
  return line;
}

export function isOnMainLine(place: Place): boolean {
  return lineFrom(place.study, 0).includes(place.at);
}

/** The place as the server is asked about it. */
export function lineTo(place: Place): PracticeLine {
  const { study } = place;
  const moves = pathTo(place)
    .slice(1)
    .map((index) => nodeAt(study, index).uci);
  return { fen: nodeAt(study, 0).position.fen, variant: study.variant, moves };
}

/** "3." before White's move and "3…" before Black's. */
export function numberOf(study: Study, index: number): string {
  const { moveNumber, turn } = nodeAt(study, nodeAt(study, index).parent ?? 0).position;
  return `${moveNumber}${turn === "white" ? "." : "…"}`;
}

export function childPlaying({ study, at }: Place, uci: string): number | undefined {
  return childrenOf(study, at).find((child) => nodeAt(study, child).uci === uci);
}

/** Goes on by a move: along the tree if it is there, or else on a new branch. */
export function afterMove(place: Place, { uci, san, position }: Omit<PracticeTurn, "situation">): Place {
  const { study, at } = place;
  const known = childPlaying(place, uci);
  if (known !== undefined) return { study, at: known };
  const nodes = [...study.nodes, { parent: at, uci, san, position, ...NO_NOTES }];
  return reviewResult(study, { study: { ...study, nodes }, at: study.nodes.length });
}

/** Removes the current move with all that follows it. */
export function withoutMove({ study, at }: Place): Place {
  const kept = (index: number) => childrenOf(study, index).filter((child) => child !== at);
  return rearranged({ study, at: nodeAt(study, at).parent ?? 0 }, kept);
}

export function asMainLine(place: Place): Place {
  const path = new Set(pathTo(place));
  const pathFirst = (a: number, b: number) => Number(path.has(b)) - Number(path.has(a));
  return rearranged(place, (index) => childrenOf(place.study, index).toSorted(pathFirst));
}

export function withNotes({ study, at }: Place, notes: Pick<StudyNode, "comment" | "glyphs">): Place {
  return { study: { ...study, nodes: study.nodes.with(at, { ...nodeAt(study, at), ...notes }) }, at };
}

export function withResult(study: Study, score: string): Study {
  return { ...study, tags: [...study.tags.filter(([name]) => name !== "Result"), ["Result", score]] };
}

function rearranged({ study, at }: Place, children: (index: number) => number[]): Place {
  const order = [0];
  for (const index of order) order.push(...children(index));
  const moved = new Map(order.map((old, index) => [old, index]));
  const nodes = order.map((old) => {
    const node = nodeAt(study, old);
    return { ...node, parent: moved.get(node.parent ?? -1) ?? null };
  });
  return reviewResult(study, { study: { ...study, nodes }, at: moved.get(at) ?? 0 });
}

/** A result belongs to one main line, and goes when that changes. */
function reviewResult(before: Study, place: Place): Place {
  const { study, at } = place;
  const mainLine = (of: Study) =>
    lineFrom(of, 0)
      .map((index) => nodeAt(of, index).uci)
      .join();
  if (mainLine(before) === mainLine(study)) return place;
  const tags = study.tags.filter(([name]) => name !== "Result" && name !== "Termination");
  return { study: { ...study, tags }, at };
}
