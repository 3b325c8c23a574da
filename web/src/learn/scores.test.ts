import { expect, test } from "vitest";
import { merge, oneScore, standing, starsFor } from "./scores";

test("help and extra moves each cost a star", () => {
  expect([starsFor(2, 2, false), starsFor(3, 2, false), starsFor(1, 2, true), starsFor(9, 2, true)]).toEqual([
    3, 2, 2, 1,
  ]);
});

test("merging keeps the best of each exercise", () => {
  const merged = merge({ rook: [3, 1], pawn: [2] }, merge(oneScore("rook", 3, 2), oneScore("rook", 0, 1)));
  expect(merged).toEqual({ rook: [3, 1, 0, 2], pawn: [2] });
  expect(standing(merged, { id: "rook", exercises: 5 })).toMatchObject({ earned: 6, solved: 3, open: 3 });
  expect(standing(merged, { id: "pawn", exercises: 1 }).open).toBeUndefined();
});
