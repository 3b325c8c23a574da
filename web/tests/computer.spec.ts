import type { Page } from "@playwright/test";
import {
  checkPage,
  clickMove,
  dragMove,
  expect,
  expectPiece,
  moveButtons,
  squareCentre,
  test,
  typeMove,
} from "./harness";

async function startFrom(page: Page, fen: string): Promise<void> {
  await page.goto(`/computer?${new URLSearchParams({ fen, color: "white" })}`);
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page).toHaveTitle(/^Your move/);
}

test("a visitor plays in two clicks, takes a hint and a move back, and resigns", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Play the computer" }).click();
  await expect(page).toHaveTitle(/^Play the computer/);
  await checkPage(page, "computer");
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page).toHaveTitle(/^Your move/);

  await clickMove(page, "e2e4");
  await expect(moveButtons(page)).toHaveCount(2);
  await dragMove(page, "g1f3");
  await expect(moveButtons(page)).toHaveCount(4);
  await expect(page.locator("#announcements")).toContainText("White: knight f3");

  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".board .mark-hint:visible")).toHaveCount(1);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByText(/^Try \S+\.$/)).toBeVisible();
  await checkPage(page, "game-computer");

  await page.keyboard.press("ArrowUp");
  await expectPiece(page, "White", "pawn e2");
  await page.keyboard.press("ArrowRight");
  await expectPiece(page, "White", "pawn e4");
  await page.getByRole("button", { name: "Back to the game" }).click();
  await expectPiece(page, "White", "knight f3");

  await page.getByRole("button", { name: "Take back" }).click();
  await expect(moveButtons(page)).toHaveCount(2);
  await expectPiece(page, "White", "knight g1");

  await page.getByRole("link", { name: "Tabiya" }).click();
  await page.getByRole("link", { name: "Continue" }).click();
  await page.getByRole("button", { name: "Resign" }).click();
  await page.getByRole("button", { name: "Yes, resign" }).click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText("You lost 0–1White resigned.");
});

test("an illegal move is explained, and the piece responsible is marked", async ({ page }) => {
  await startFrom(page, "4k3/8/8/8/1b6/2N5/8/4K2R w K - 0 1");
  await dragMove(page, "c3d5");
  await expect(page.getByText("The knight on c3 is pinned to your king by the bishop on b4.")).toBeVisible();
  const marked = () =>
    page
      .locator(".board .mark-bad:visible")
      .evaluateAll((squares) => squares.map((square) => Reflect.get(square, "cgKey")));
  await expect.poll(marked).toContain("b4");
  await expectPiece(page, "White", "knight c3");
  await checkPage(page, "game-refusal");

  await clickMove(page, "h1g2");
  await expect(page.locator(".game-status")).toContainText(/rook/i);
  await clickMove(page, "e1h1");
  await expect(moveButtons(page).first()).toHaveText("O-O");
  await expectPiece(page, "White", "rook f1");
  await expect(page.locator(".board .mark-bad:visible")).toHaveCount(0);
});

test("a pawn promotes to a knight, after a change of mind", async ({ page }) => {
  await startFrom(page, "6nr/5Ppk/6pp/8/8/8/8/K7 w - - 0 1");
  await clickMove(page, "f7f8");
  await page.getByRole("button", { name: "Cancel the promotion" }).click({ position: { x: 20, y: 20 } });
  await expect(page.locator(".promotion")).toHaveCount(0);
  await dragMove(page, "f7f8");
  await expect(page.getByRole("button", { name: "Promote to queen" })).toBeFocused();
  await checkPage(page, "game-promotion");
  await page.getByRole("button", { name: "Promote to knight" }).click();
  await expect(moveButtons(page)).toHaveText(["f8=N#"]);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("You won");
});

test("a game can be played by keyboard alone, and is spoken", async ({ page }) => {
  await page.goto(`/computer?${new URLSearchParams({ fen: "k7/8/2K5/8/8/8/8/7R w - - 0 1" })}`);
  await page.getByRole("button", { name: "Start the game" }).press("Enter");
  await expect(page).toHaveTitle(/^Your move/);
  await page.keyboard.press("m");
  await page.keyboard.type("kb6\n");
  await expect(page.locator("#announcements")).toContainText("Black: king b8");
  await page.keyboard.type("h1 h8\n");
  await expect(page.locator("#announcements")).toContainText("White: rook h8, checkmateYou won.");
});

test("the classic opponent opens a Chess960 game against the clock", async ({ page }) => {
  await page.goto("/computer");
  for (const name of ["Classic", "5+3", "Black", "Chess960"])
    await page.getByRole("radio", { name, exact: true }).check();
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(moveButtons(page)).toHaveCount(1);
  await expect(page.getByText("5+3 Blitz · Casual · Chess960")).toBeVisible();
  await expect(page.locator(".board")).toHaveAttribute("data-orientation", "black");
  await typeMove(page, "e6");
  await expect(moveButtons(page)).toHaveCount(3);
  await expect(page.getByRole("timer", { name: "Black's clock" })).toHaveText(/^4:\d\d$/);
});

test("on a small phone the board fills the width and answers to touch", async ({ newPage }) => {
  const page = await newPage({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  await page.goto("/");
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByRole("link", { name: "Computer", exact: true }).tap();
  await page.getByRole("button", { name: "Start the game" }).tap();
  await expect(page).toHaveTitle(/^Your move/);
  expect(await page.locator("cg-board").boundingBox()).toMatchObject({ x: 0, width: 360 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (const square of ["d2", "d4"]) await page.touchscreen.tap(...(await squareCentre(page, square)));
  await expect(moveButtons(page)).toHaveCount(2);
});
