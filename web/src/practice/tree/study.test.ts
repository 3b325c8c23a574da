import { expect, test } from "vitest";
import type { PositionView } from "../../generated";
import {
  afterMove,
  asMainLine,
  isOnMainLine,
  lineFrom,
  lineTo,
  nodeAt,
  type Place,
  studyFrom,
  withoutMove,
  withResult,
} from "./study";

const position = { fen: "" } as PositionView;
const play = (place: Place, ...moves: string[]) =>
  moves.reduce((at, uci) => afterMove(at, { uci, san: uci, position }), place);
const mainLine = ({ study }: Place) =>
  lineFrom(study, 0)
    .slice(1)
    .map((index) => nodeAt(study, index).uci);

function branched(): Place {
  const game = play({ study: studyFrom(position, "standard"), at: 0 }, "e4", "e5", "Nf3");
  return play({ study: withResult(game.study, "1-0"), at: 1 }, "c5", "c3");
}

test("a different move starts a variation, and a known one follows the tree", () => {
  const place = branched();
  expect(mainLine(place)).toEqual(["e4", "e5", "Nf3"]);
  expect(lineTo(place).moves).toEqual(["e4", "c5", "c3"]);
  expect(isOnMainLine(place)).toBe(false);
  expect(play({ ...place, at: 0 }, "e4", "c5").study).toBe(place.study);
});

test("promoting a variation keeps the place and the old line", () => {
  const place = asMainLine(branched());
  expect(mainLine(place)).toEqual(["e4", "c5", "c3"]);
  expect(lineTo(place).moves).toEqual(["e4", "c5", "c3"]);
  expect(place.study.nodes).toHaveLength(6);
});

test("taking a move back removes what follows, and the variation takes its place", () => {
  const place = withoutMove({ ...branched(), at: 2 });
  expect(mainLine(place)).toEqual(["e4", "c5", "c3"]);
  expect(lineTo(place).moves).toEqual(["e4"]);
  expect(place.study.nodes).toHaveLength(4);
});

test("the result lasts as long as its main line", () => {
  expect(withoutMove(branched()).study.tags).toEqual([["Result", "1-0"]]);
  expect(asMainLine(branched()).study.tags).toEqual([]);
  expect(play({ ...branched(), at: 3 }, "Nc6").study.tags).toEqual([]);
});
