import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  checkPage,
  clickMove,
  expect,
  expectPiece,
  goTo,
  moveButtons,
  playMoves,
  signUp,
  startGame,
  test,
  typeMove,
} from "./harness";

function game(white: string, black: string, moves: string): string {
  return `[Event "Casual"]\n[White "${white}"]\n[Black "${black}"]\n\n${moves} 1-0\n\n`;
}

function arrows(page: Page) {
  return page.locator(".board .cg-shapes line");
}

test("a blunder leads to its review, its card, and the card's return on a later day", async ({
  page,
  newPage,
  server,
}) => {
  const black = await newPage();
  await signUp(page, "Ada");
  await startGame(page, black);
  await playMoves(page, black, "e4 e5 Nf3 Nc6 g3 Qh4 d3");
  await page.getByRole("button", { name: "Resign" }).click();
  await page.locator(".confirming .destructive").click();
  await page.getByRole("link", { name: "Review the game" }).click();

  await expect(page.getByRole("img", { name: /^White's winning chances start/ })).toBeVisible();
  await page.getByRole("button", { name: "Black: 1 blunder. Show the next." }).click();
  const note = page.locator(".review-verdict");
  await expect(note).toContainText(/is a blunder.*xh4/);
  await expect(arrows(page)).not.toHaveCount(0);
  await checkPage(page, "review");

  await page.keyboard.press("r");
  await page.keyboard.press("ArrowRight");
  await expectPiece(page, "White", "h4");
  await page.keyboard.press("Escape");
  await expectPiece(page, "Black", "queen h4");
  await page.keyboard.press("n");
  await expect(note).toContainText(/d3.*is a blunder/);
  await page.getByRole("group", { name: "Better" }).getByRole("button", { name: /xh4/ }).click();
  await expectPiece(page, "White", "pawn d2");
  await page.getByRole("button", { name: "Back to the game's moves" }).click();

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the annotated PGN" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/d3\s\$4/);

  await page.getByRole("link", { name: "Drill 1 card" }).click();
  await expect(page.getByText("Do better this time")).toBeVisible();
  await clickMove(page, "d2d3");
  await expect(page.getByText("That is the move you played in the game.")).toBeVisible();
  await expectPiece(page, "White", "pawn d2");
  await clickMove(page, "g3h4");
  await expect(page.getByText("Just as good: Nxh4.")).toBeVisible();
  await expect(page.getByText("This card comes back in 1 day.")).toBeVisible();
  await checkPage(page, "drill");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Nothing is due.")).toBeVisible();

  server.ageCards(1);
  await goTo(page, "Coach");
  await expect(page.getByText("1 card is due")).toBeVisible();
  await checkPage(page, "coach");
  await page.getByRole("link", { name: "Start drilling" }).click();
  await typeMove(page, "Nxh4");
  await expect(page.getByText("Nxh4 is right")).toBeVisible();
  await expect(page.getByText(/This card comes back in [2-9] days/)).toBeVisible();

  await page.getByRole("link", { name: "Ada" }).click();
  await expect(page.locator(".weaknesses li").first()).toContainText("Hanging pieces missed once");
  await expect(page.getByRole("link", { name: /^Lesson: / }).first()).toHaveAttribute("href", /^\/learn\//);
  await page.getByRole("link", { name: "Review", exact: true }).click();
  await expect(page.getByRole("button", { name: "First mistake" })).toBeVisible();
});

test("an import asks who the player is, and tells what failed", async ({ page }) => {
  const file = game("Ada", "Bo", "1. e4") + game("Bo", "Ada", "1. d4") + game("Ada", "Bo", "1. e5");
  await page.goto("/coach");
  await page.getByRole("button", { name: "Import games" }).click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(file) });
  await page.getByRole("button", { name: "Bo 2 games" }).click();
  await expect(page.getByRole("alert")).toContainText("Added 2 games of Bo.");
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText(/Game 3\..*e5/);
  await checkPage(page, "import-games");
  await page.getByRole("button", { name: "Done" }).click();

  await page.getByRole("button", { name: "Delete this review" }).first().click();
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(page.locator(".past-games li")).toHaveCount(1);
  await page.getByRole("link", { name: /Against Ada/ }).click();
  await page.getByRole("link", { name: "Explore on the practice board" }).click();
  await expectPiece(page, "White", "pawn d4");
});

test("coach mode explains a blunder and offers the move back", async ({ page }) => {
  await page.goto(`/computer?${new URLSearchParams({ fen: "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1" })}`);
  await page.getByRole("checkbox", { name: "Coach mode" }).check();
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page).toHaveTitle(/^Your move/);

  await clickMove(page, "d1d7");
  await expect(page.getByRole("alert")).toContainText(/Rd7 is a blunder.*back-rank mate/);
  await expect(arrows(page)).not.toHaveCount(0);
  await checkPage(page, "coach-mode");
  await page.getByRole("button", { name: "Take it back" }).click();
  await expectPiece(page, "White", "rook d1");
  await expect(moveButtons(page)).toHaveCount(0);

  await typeMove(page, "h3");
  await expect(moveButtons(page)).toHaveCount(2);
  await page.getByRole("button", { name: "Take back" }).click();
  await expect(moveButtons(page)).toHaveCount(0);
  await typeMove(page, "Rd7");
  await page.getByRole("button", { name: "Play it anyway" }).click();
  await expect(page.getByRole("textbox", { name: "Type a move" })).toBeFocused();
  await expect(moveButtons(page)).toHaveCount(2);
});
