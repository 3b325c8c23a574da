import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { typeMove } from "./board";
import { button } from "./controls";

export const tree = (page: Page) => page.getByRole("region", { name: "Moves" });
export const status = (page: Page) => page.locator(".practice-status");
export const ready = (page: Page) => expect(page.locator(".practice")).toHaveAttribute("aria-busy", "false");

export async function open(page: Page, fen?: string) {
  await page.goto(fen ? `/practice?fen=${encodeURIComponent(fen)}` : "/practice");
  await ready(page);
}

export async function play(page: Page, moves: string) {
  for (const move of moves.split(" ")) {
    await typeMove(page, move);
    await ready(page);
  }
}

/** Chooses a file in the import dialog that is open. */
export async function chooseFile(page: Page, content: string | Buffer) {
  const file = { name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(content) };
  await page.locator("input[type=file]").setInputFiles(file);
}

export async function importGame(page: Page, content: string | Buffer) {
  await button(page, "Import").click();
  await chooseFile(page, content);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await ready(page);
}

/** The PGN on one line. */
export async function exported(page: Page): Promise<string> {
  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download", exact: true }).click();
  const text = await readFile(await (await download).path(), "utf8");
  await page.keyboard.press("Escape");
  return text.replaceAll("\n", " ");
}
