import { moveNumber } from "../../board/placement";
import type { PracticeLine, Study, StudyNode } from "../../generated";

/** A study and the index of the node that is on the board. */
export interface Place {
  study: Study;
  at: number;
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

function stepsTo(place: Place): string[] {
  return pathTo(place)
    .slice(1)
    .map((index) => nodeAt(place.study, index).step);
}

/** Names a place so that it is found again after the tree has changed. */
export function pathOf(place: Place): string {
  return stepsTo(place).join(" ");
}

/** The node that a path leads to, or the last on its way that the tree has. */
export function indexOf(study: Study, path: string): number {
  let at = 0;
  for (const step of path.split(" ")) {
    const next = childrenOf(study, at).find((child) => nodeAt(study, child).step === step);
    if (next === undefined) break;
    at = next;
  }
  return at;
}

/** The place as the rules and the engine are asked about it. */
export function lineTo(place: Place): PracticeLine {
  const { study } = place;
  const moves = stepsTo(place).map((step) => step.replaceAll("'", ""));
  return { fen: nodeAt(study, 0).position.fen, variant: study.variant, moves };
}

/** "3." before White's move and "3…" before Black's. */
export function numberOf(study: Study, index: number): string {
  return moveNumber(nodeAt(study, nodeAt(study, index).parent ?? 0).position);
}
