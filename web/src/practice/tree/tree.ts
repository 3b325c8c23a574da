import { moveNumber } from "../../board/placement";
import type { GameTree, PracticeLine, TreeNode } from "../../generated";

/** A tree and the index of the node that is on the board. */
export interface Place {
  tree: GameTree;
  at: number;
}

export function nodeAt({ nodes }: GameTree, index: number): TreeNode {
  const node = nodes[index];
  if (!node) throw new RangeError(`The tree has no node ${index}.`);
  return node;
}

const childLists = new WeakMap<TreeNode[], number[][]>();

/** The moves that follow a node, the main one first. */
export function childrenOf({ nodes }: GameTree, index: number | null): number[] {
  if (!childLists.has(nodes)) {
    const lists = nodes.map((): number[] => []);
    for (const [child, { parent }] of nodes.entries()) if (parent !== null) lists[parent]?.push(child);
    childLists.set(nodes, lists);
  }
  return childLists.get(nodes)?.[index ?? -1] ?? [];
}

export function childWith({ tree, at }: Place, step: string): number | undefined {
  return childrenOf(tree, at).find((child) => nodeAt(tree, child).step === step);
}

/** The nodes from the start to `at`, both included. */
export function pathTo({ tree, at }: Place): number[] {
  const path = [];
  for (let index: number | null = at; index !== null; index = nodeAt(tree, index).parent) path.push(index);
  return path.reverse();
}

/** `first`, and the main moves after it. */
export function lineFrom(tree: GameTree, first: number): number[] {
  const line = [];
  for (let index: number | undefined = first; index !== undefined; index = childrenOf(tree, index)[0])
    line.push(index);
  return line;
}

export function isOnMainLine(place: Place): boolean {
  return lineFrom(place.tree, 0).includes(place.at);
}

function stepsTo(place: Place): string[] {
  return pathTo(place)
    .slice(1)
    .map((index) => nodeAt(place.tree, index).step);
}

/** Names a place so that it is found again after the tree has changed. */
export function pathOf(place: Place): string {
  return stepsTo(place).join(" ");
}

/** The node that a path leads to, or the last on its way that the tree has. */
export function indexOf(tree: GameTree, path: string): number {
  let at = 0;
  for (const step of path.split(" ")) {
    const next = childWith({ tree, at }, step);
    if (next === undefined) break;
    at = next;
  }
  return at;
}

/** The place as the rules and the engine are asked about it. */
export function lineTo(place: Place): PracticeLine {
  const { tree } = place;
  const moves = stepsTo(place).map((step) => step.replaceAll("'", ""));
  return { fen: nodeAt(tree, 0).position.fen, variant: tree.variant, moves };
}

/** "3." before White's move and "3…" before Black's. */
export function numberOf(tree: GameTree, index: number): string {
  return moveNumber(nodeAt(tree, nodeAt(tree, index).parent ?? 0).position);
}
