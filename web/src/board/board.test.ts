import { expect, test } from "vitest";
import type { LegalMove } from "../generated";
import { timeLeft } from "./clock";
import { clockText } from "./clock-text";
import { destinations, movesBetween, preview } from "./placement";
import { describeBoard, speakMove } from "./speech";

const castle: LegalMove = {
  uci: "e1g1",
  san: "O-O",
  from: "e1",
  to: "g1",
  alsoTo: "h1",
  changes: [
    ["e1", null],
    ["h1", null],
    ["f1", "R"],
    ["g1", "K"],
  ],
};

test("a preview applies every square that the server named", () => {
  const before = {
    fen: "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
    turn: "white",
    lastMove: null,
    check: null,
  } as const;
  expect(preview(before, castle)).toEqual({
    fen: "4k3/8/8/8/8/8/8/5RK1",
    turn: "black",
    lastMove: ["e1", "g1"],
    check: null,
  });
});

test("castling can be played onto either of its squares", () => {
  expect(destinations([castle]).get("e1")).toEqual(["g1", "h1"]);
  expect(movesBetween([castle], "e1", "h1")).toEqual([castle]);
  expect(movesBetween([castle], "e1", "f1")).toEqual([]);
});

test.each([
  ["e4", "pawn e4"],
  ["Nbxd7+", "knight b takes d7, check"],
  ["R1a3", "rook 1 a3"],
  ["bxa8=N#", "pawn b takes a8 promotes to knight, checkmate"],
  ["O-O-O+", "castles queenside, check"],
  ["O-O", "castles kingside"],
])("%s is spoken as %s", (san, spoken) => {
  expect(speakMove(san)).toBe(spoken);
});

test("a board is described piece by piece", () => {
  expect(describeBoard("8/8/8/8/8/8/4P3/4K3")).toBe(
    "Chess board. White: pawn e2, king e1. Black: no pieces.",
  );
});

test.each([
  [5_400_000, false, "1:30:00"],
  [299_999, false, "4:59"],
  [25_370, true, "0:25.3"],
  [9_999, false, "0:09.9"],
  [-40, true, "0:00.0"],
])("%d ms reads as a clock would show it", (ms, low, text) => {
  expect(clockText(ms, low)).toBe(text);
});

test("only the running clock counts down, after its delay, and never below zero", () => {
  const clock = { whiteMs: 5000, blackMs: 7000, running: "white", delayMs: 2000, lowMs: 0, at: 100 } as const;
  expect([1100, 3100, 99_000].map((now) => timeLeft(clock, "white", now))).toEqual([5000, 4000, 0]);
  expect(timeLeft(clock, "black", 99_000)).toBe(7000);
});
