import { expect, test } from "vitest";
import { gridLines } from "./chart-scale";

test.each([
  [[1500], [1490, 1500, 1510]],
  [
    [1662, 1431],
    [1400, 1500, 1600, 1700],
  ],
  [
    [400, 2900],
    [0, 1000, 2000, 3000],
  ],
])("the grid around %j is round and leaves room", (ratings, lines) => {
  expect(gridLines(ratings)).toEqual(lines);
});
