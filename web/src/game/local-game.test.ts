import { expect, test } from "vitest";
import type { GameState, GameView, LegalMove, PlayedMove, Problem } from "../generated";
import { type LocalGame, receive, shownMoves } from "./local-game";

const state = { end: null } as GameState;
const start = { fen: "8/8/8/8/8/8/4P3/8 w - - 0 1", turn: "white" };
const game = { start, moves: [] as PlayedMove[], state } as GameView;
const move: LegalMove = {
  uci: "e2e4",
  san: "e4",
  from: "e2",
  to: "e4",
  changes: [
    ["e2", null],
    ["e4", "P"],
  ],
};
const waiting: LocalGame = { game, at: 0, pending: { id: 7, move } };

const played = (...sans: string[]) => sans.map((san) => ({ san }) as PlayedMove);
const sans = (local: LocalGame) => shownMoves(local).map(({ san }) => san);

test("an unconfirmed move stays on the board through a reconnection", () => {
  expect(sans(receive(waiting, { type: "snapshot", game }, 1))).toEqual(["e4"]);
});

test("a move that arrived before the line broke is not shown twice", () => {
  const later = { ...game, moves: played("e4", "e5") };
  expect(sans(receive(waiting, { type: "snapshot", game: later }, 1))).toEqual(["e4", "e5"]);
});

test("a refused move leaves the board, and its reason stays until the next move", () => {
  const problem: Problem = { kind: "unavailable", message: "The disk is full.", squares: [] };
  const refused = receive(waiting, { type: "refused", id: 7, problem }, 1);
  expect([sans(refused), refused.problem]).toEqual([[], problem]);
  expect(
    receive(refused, { type: "update", keep: 0, moves: played("d4"), state }, 2).problem,
  ).toBeUndefined();
});

test("a move that lost the race with the flag leaves the board", () => {
  const end = { winner: "black", cause: "timeout", ratingChange: null } as const;
  expect(sans(receive(waiting, { type: "update", keep: 0, moves: [], state: { ...state, end } }, 1))).toEqual(
    [],
  );
});

test("an unconfirmed move goes when the game was taken back and played otherwise meanwhile", () => {
  const after = (san: string) => ({ ...game, moves: [{ san, position: { fen: san } } as PlayedMove] });
  const local = { ...waiting, game: after("a6") };
  expect(sans(receive(local, { type: "snapshot", game: after("h6") }, 1))).toEqual(["h6"]);
});

test("a takeback cuts the list", () => {
  const local = { game: { ...game, moves: played("e4", "e5", "Nf3") }, at: 0 };
  expect(sans(receive(local, { type: "update", keep: 1, moves: [], state }, 1))).toEqual(["e4"]);
});
