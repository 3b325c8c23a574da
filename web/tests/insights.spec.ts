/** Asking the coach, a review at the player's level, and insights over all their games. */
import { checkPage, expect, goTo, isInFullView, moveButtons, press, test } from "./harness";
import { open, play } from "./harness/practice";

test("the coach tells the threat, and why not a move", async ({ page }) => {
  await open(page);
  await play(page, "e4 e5 Bc4 Nc6 Qh5");
  await press(page, "Ask the coach");
  const dialog = page.getByRole("dialog");
  await press(page, "What is the threat?");
  await expect(dialog).toContainText("The threat is checkmate with Qxf7#.");
  const field = dialog.getByRole("textbox", { name: "Why not this move?" });
  await field.fill("f6");
  await field.press("Enter");
  await expect(dialog).toContainText("pinned");
  await field.fill("Nf6");
  await field.press("Enter");
  await expect(dialog).toContainText("Nf6 is a blunder. This allows checkmate with Qxf7#.");
  await checkPage(page, "ask-the-coach");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("region", { name: "Moves" })).not.toContainText("Nf6");
});

test("a review leads with its moments, and ten games give insights", async ({ page }) => {
  const moves = ["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7#"];
  const clocks = ["10:00", "10:00", "09:50", "09:40", "09:40", "09:38", "09:35"];
  const text = moves.map((san, ply) => `${san} {[%clk 0:${clocks[ply]}]}`).join(" ");
  const game = (day: number) =>
    `[White "Rival${day}"] [Black "Ada"] [BlackElo "800"] [Date "2026.03.${day}"] [TimeControl "600+0"]\n${text} 1-0\n\n`;
  const file = Array.from({ length: 10 }, (_, index) => game(10 + index)).join("");
  await page.goto("/coach");
  await press(page, "Import games");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(file) });
  await press(page, "Done");

  await page.getByRole("link", { name: /Against Rival19/ }).click();
  const moment = page.getByRole("group", { name: "Most to learn from" }).getByRole("button", { name: /Nf6/ });
  await expect(page.getByRole("combobox", { name: "For a player rated" })).toHaveValue("800");
  await checkPage(page, "review-moments");
  await page.getByRole("combobox", { name: "For a player rated" }).selectOption("1400");
  await moment.click();
  await expect(page.locator(".review-verdict")).toContainText(/rated 1400.*took 2 seconds, with 9:40/);
  // The long note leaves room for three rows of moves.
  for (const ply of [3, 5, 6]) await expect.poll(() => isInFullView(moveButtons(page).nth(ply))).toBe(true);
  await checkPage(page, "review-at-my-level");

  await goTo(page, "Coach");
  await expect(page.getByText(/\b10 reviewed games/)).toBeVisible();
  await page.getByRole("link", { name: "Insights" }).click();
  await expect(page.getByText("was in 10 of your last 10 games")).toBeVisible();
  await expect(page.locator(".plot.upright li")).toHaveCount(2);
  await checkPage(page, "insights");
});
