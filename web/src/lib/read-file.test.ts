import { expect, test } from "vitest";
import { readGames } from "./read-file";

const GAME = `[Event "Café"]\n\n{ ${"é".repeat(500_000)} } 1. e4 1-0\n\n`;

test("a file that fits is read whole", async () => {
  expect(await readGames(new Blob([GAME]))).toEqual({ text: GAME, cut: false });
});

test("of a larger file the whole games at its start are read", async () => {
  const { text, cut } = await readGames(new Blob([GAME.repeat(6)]));
  expect([cut, text === GAME.repeat(4).slice(0, -1)]).toEqual([true, true]);
});

test("a larger file without games is refused", async () => {
  await expect(readGames(new Blob(["x".repeat(5 << 20)]))).rejects.toThrow("larger than 4 MB");
});
