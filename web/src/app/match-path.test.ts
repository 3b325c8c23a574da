import { expect, test } from "vitest";
import { matchPath } from "./match-path";

test("a path fits a pattern part by part", () => {
  expect(matchPath("/player/:name", "/player/A%20B/")).toEqual({ name: "A B" });
  expect(matchPath("/", "/")).toEqual({});
  for (const path of ["/player", "/players/Ada", "/player/Ada/games"])
    expect(matchPath("/player/:name", path)).toBeUndefined();
});

test("a broken escape is taken as it stands", () => {
  expect(matchPath("/game/:id", "/game/100%")).toEqual({ id: "100%" });
});
