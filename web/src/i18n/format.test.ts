import { expect, test, vi } from "vitest";
import { pointsText, scoreText } from "../tournaments/describe";
import { dotted, formatDate, isolated } from "./format";

vi.mock("./language", () => ({ language: "ar", locale: "ar", direction: "rtl", PSEUDO: "en-XA" }));

const fromLeft = (text: string) => `\u2066${text}\u2069`;

test("on an Arabic page results and points run from the left", () => {
  expect(scoreText("whiteWins")).toBe(fromLeft("1–0"));
  expect(scoreText("whiteByForfeit")).toBe(fromLeft("+/−"));
  expect(pointsText(2.5)).toBe(fromLeft("2½"));
});

test("a fact whose Arabic letters are all in its arguments runs from the right", () => {
  const fact = "\u2068نقلة\u2069، \u2068تعليق\u2069";
  expect(dotted("10+0", fact)).toBe(`${fromLeft("10+0")} · \u2067${fact}\u2069`);
});

test("so does a date, which has no letters", () => {
  expect(isolated(formatDate(0))).toBe(`\u2067${formatDate(0)}\u2069`);
});
