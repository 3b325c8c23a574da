/** Bringing games, finding them again, and the explorer. */
import type { Page } from "@playwright/test";
import { button, checkPage, expect, goTo, press, signUp, test } from "./harness";

const game = (white: string, black: string, day: string, moves: string) =>
  `[Event "Club night"]\n[White "${white}"]\n[Black "${black}"]\n[WhiteElo "1650"]\n[Date "2025.03.${day}"]\n\n${moves}\n\n`;

const EXPORT = [
  game("ann_1", "Réti", "01", "1. d4 {Quietly} d5 2. c4 1-0"),
  game("Tal", "ann_1", "02", "1. e4 e6 2. d4 d5 3. Nc3 1-0"),
  game("Tal", "ann_1", "03", "1. e4 e4 1-0"),
  game("Keres", "ann_1", "04", "1. d4 e6 2. e4 d5 3. e5 1-0"),
  game("Keres", "ann_1", "05", "1. e4 c5 1/2-1/2"),
  // A file of two chunks.
  `% ${"padding ".repeat(70_000)}\n`,
  game("Tal", "ann_1", "02", "1. e4 e6 2. d4 d5 3. Nc3 1-0"),
].join("");

const card = (page: Page, name: string) =>
  page.locator(".card", { has: page.getByRole("heading", { name, exact: true }) });
const explorer = (page: Page) => page.getByRole("region", { name: "Opening explorer" });

test("an export is added over a bad line, searched, and kept from others", async ({
  page,
  newPage,
  guard,
}) => {
  await page.goto("/");
  await goTo(page, "Library");
  await expect(card(page, "Games")).toContainText("There are no games yet");
  await press(page, "Add games");
  await checkPage(page, "library-add");
  guard.allow(/ERR_CONNECTION_RESET/);
  await page.route("**/library/imports/*/524288", (route) => route.abort("connectionreset"), { times: 1 });
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "lichess_ann.pgn", mimeType: "", buffer: Buffer.from(EXPORT) });
  await expect(card(page, "Imports").getByRole("status")).toHaveText("4 games added · 1 known already");
  await page.getByText("1 game could not be read").click();
  await expect(card(page, "Imports")).toContainText("Game 3. Line 23");
  await expect(card(page, "Collections")).toContainText("lichess_ann4 games · Private · You are ann_1");
  await expect(card(page, "Your openings").getByRole("listitem").first()).toContainText(
    "French DefenseAs Black · 0 won, 0 drawn, 2 lost",
  );
  await checkPage(page, "library");

  const games = card(page, "Games");
  await page.getByRole("link", { name: "French Defense", exact: true }).click();
  await expect(games.getByRole("status")).toHaveText("2 games");
  await games.getByLabel("From").fill("March");
  await press(page, /^Search$/);
  guard.allow(/status of 400/);
  await expect(games.getByRole("alert")).toContainText("“March” is no date");
  await games.getByLabel("From").fill("2025-03-03");
  await games.getByLabel("From").press("Enter");
  await expect(games.getByRole("status")).toHaveText("1 game");
  await page.reload();
  await expect(games.getByRole("link")).toContainText("Keres 1650 – ann_1");
  await checkPage(page, "library-search");

  const other = await newPage();
  await other.goto("/library?player=Keres");
  await expect(card(other, "Games")).toContainText("No game fits");

  await press(page, "Delete lichess_ann");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(games).toContainText("No game fits");
  await expect(card(page, "Your openings")).toHaveCount(0);
});

test("the explorer follows a review, for masters and for one opponent", async ({ page }) => {
  await signUp(page, "Ann");
  const imported = await page.request.post("/api/import", {
    form: { pgn: game("Ann", "Tal", "06", "1. e4 e6 2. d4 d5 0-1") },
  });
  await page.goto(`/review/${(await imported.json()).id}`);
  await button(page, "Opening explorer").click();
  await expect(explorer(page)).toContainText("PGN Mentor");
  await explorer(page).getByRole("button", { name: /^e4 / }).click();
  await expect(explorer(page).locator("[aria-current=true]")).toContainText("e6");
  await checkPage(page, "review-explorer");
  await explorer(page).getByLabel("Games to count").selectOption("One player");
  await explorer(page).getByRole("searchbox").fill("tal");
  await explorer(page).getByRole("searchbox").press("Enter");
  await expect(explorer(page).getByRole("button")).toHaveText("e6 1 100%");
  await checkPage(page, "review-explorer-player");
});
