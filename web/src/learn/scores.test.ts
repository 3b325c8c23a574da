import { expect, test } from "vitest";
import { merge, oneScore, standing } from "./scores";

test("merging keeps the best of each exercise", () => {
  const merged = merge({ rook: [3, 1], pawn: [2] }, merge(oneScore("rook", 3, 2), oneScore("rook", 0, 1)));
  expect(merged).toEqual({ rook: [3, 1, 0, 2], pawn: [2] });
  expect(standing(merged, { id: "rook", exercises: 5 })).toMatchObject({ earned: 6, solved: 3, open: 3 });
  expect(standing(merged, { id: "pawn", exercises: 1 }).open).toBeUndefined();
});
