import { expect, test } from "vitest";
import { handTo, newClocks, press, remaining } from "./clocks";

const started = press(newClocks({ baseMs: 60_000, incrementMs: 2000, turnsBoard: false }), "black", 1000);

test("the first move is free, and later ones cost their time and earn the increment", () => {
  expect(started.left).toEqual({ white: 60_000, black: 60_000 });
  expect(press(started, "white", 6000).left).toEqual({ white: 60_000, black: 57_000 });
});

test("a paused clock stands still, and a running one stops at zero", () => {
  expect(remaining(handTo(started, null, 11_000), "black", 999_000)).toBe(50_000);
  expect(remaining(started, "black", 999_000)).toBe(0);
});
