import { expect, type Locator, type Page } from "@playwright/test";
import { screenPlace } from "../../src/board/screen-place";

/** The middle of a square, in the window's coordinates. */
export async function squareCentre(page: Page, square: string): Promise<[number, number]> {
  const orientation =
    (await page.locator(".board").getAttribute("data-orientation")) === "black" ? "black" : "white";
  const box = await page.locator(".board cg-board").boundingBox();
  if (!box) throw new Error("The page shows no board.");
  const { column, row } = screenPlace(square, orientation);
  return [box.x + ((column + 0.5) * box.width) / 8, box.y + ((row + 0.5) * box.height) / 8];
}

/** Clicks the two squares of a move such as `e2e4`. */
export async function clickMove(page: Page, uci: string): Promise<void> {
  await page.mouse.click(...(await squareCentre(page, uci.slice(0, 2))));
  await page.mouse.click(...(await squareCentre(page, uci.slice(2, 4))));
}

export async function dragMove(page: Page, uci: string): Promise<void> {
  await page.mouse.move(...(await squareCentre(page, uci.slice(0, 2))));
  await page.mouse.down();
  await page.mouse.move(...(await squareCentre(page, uci.slice(2, 4))), { steps: 3 });
  // chessground notices a drag on its next frame.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.mouse.up();
}

export async function typeMove(page: Page, text: string): Promise<void> {
  const field = page.getByRole("textbox", { name: "Type a move" });
  await field.fill(text);
  await field.press("Enter");
}

/** Waits for a piece to stand on a square: `expectPiece(page, "White", "knight f3")`. */
export async function expectPiece(page: Page, side: "White" | "Black", piece: string): Promise<void> {
  await expect(page.locator(".board > [role=img]")).toHaveAccessibleName(
    new RegExp(`${side}: [^.]*${piece}`),
  );
}

export function moveButtons(page: Page): Locator {
  return page.locator(".move-list button");
}
