import { expect, test } from "vitest";
import type { GameTree, TreeNode } from "../../generated";
import { indexOf, isOnMainLine, lineTo, pathOf } from "./tree";

const node = (parent: number | null, step: string) => ({ parent, step, position: { fen: "" } }) as TreeNode;
const tree: GameTree = {
  variant: "standard",
  tags: [],
  nodes: [node(null, ""), node(0, "e2e4"), node(0, "e2e4'"), node(2, "c7c5"), node(1, "e7e5")],
};

test("a path tells twins apart, and a line does not", () => {
  expect(pathOf({ tree, at: 3 })).toBe("e2e4' c7c5");
  expect(lineTo({ tree, at: 3 }).moves).toEqual(["e2e4", "c7c5"]);
  expect([3, 4].map((at) => isOnMainLine({ tree, at }))).toEqual([false, true]);
});

test("a path leads as far as the tree has it", () => {
  expect(["", "e2e4' c7c5", "e2e4 c7c5 e7e5"].map((path) => indexOf(tree, path))).toEqual([0, 3, 1]);
});
