/** A club player's way from a file of their games to knowing where the next one left their repertoire. */
import type { Page } from "@playwright/test";
import {
  button,
  checkPage,
  expect,
  goTo,
  playMoves,
  press,
  signUp,
  startGame,
  test,
  typeMove,
} from "./harness";
import { play, ready, tree } from "./harness/practice";

const EXPORT = [
  ["ann_1", "Bo", "1. e4 e5 2. Nf3 Nc6 3. Bc4 1-0"],
  ["Cy", "ann_1", "1. e4 c6 2. d4 d5 3. e5 1-0"],
  ["Di", "ann_1", "1. e4 c6 2. d4 d5 3. Nc3 1-0"],
  ["Ed", "ann_1", "1. d4 d5 2. c4 e6 0-1"],
]
  .map(([white, black, moves]) => `[White "${white}"]\n[Black "${black}"]\n\n${moves}\n\n`)
  .join("");

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

async function choose(page: Page, moves: string) {
  const explorer = page.getByRole("region", { name: "Opening explorer" });
  for (const san of moves.split(" ")) {
    await expect(explorer.locator("[aria-busy=true]")).toHaveCount(0);
    await explorer.getByRole("button", { name: new RegExp(`^${san} `) }).click();
    await expect(tree(page).locator("[aria-current=true]")).toContainText(san);
    await ready(page);
  }
}

async function answer(page: Page, line: string, san: string) {
  await expect(page.getByText(line, { exact: true })).toBeVisible();
  await typeMove(page, san);
  await expect(page.getByText(`${san} is right`)).toBeVisible();
}

test("import, find the worst opening, build a repertoire, drill it, play, and see where it was left", async ({
  page,
  newPage,
}) => {
  await signUp(page, "Ann");
  await page.goto("/");
  await goTo(page, "Library");
  await press(page, "Add games");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "export.pgn", mimeType: "", buffer: Buffer.from(EXPORT) });
  const worst = page.getByRole("listitem").filter({ hasText: "Build a repertoire" }).first();
  await expect(worst).toContainText("Caro-Kann Defense");
  await worst.getByRole("link", { name: "Build a repertoire" }).click();
  await checkPage(page, "repertoire-new");
  await press(page, "Create the study");
  await ready(page);
  await expect(tree(page).getByRole("button")).toContainText(["e4", "c6"]);
  await tree(page).getByRole("button", { name: "c6" }).click();
  await choose(page, "d4 d5 e5 Bf5");
  await checkPage(page, "repertoire");
  await press(page, "Holes");
  await checkPage(page, "repertoire-holes");
  await press(page, /2\. Nf3/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await play(page, "d5");

  await link(page, "Drill").click();
  await answer(page, "1. e4", "c6");
  await checkPage(page, "repertoire-drill");
  for (const [line, san] of [
    ["1. e4 c6 2. d4", "d5"],
    ["1. e4 c6 2. Nf3", "d5"],
    ["1. e4 c6 2. d4 d5 3. e5", "Bf5"],
  ] as const) {
    await press(page, "Next card");
    await answer(page, line, san);
  }
  await press(page, "Next card");
  await expect(page.getByRole("heading", { name: "All done for now" })).toBeVisible();
  await goTo(page, "Studies");
  await checkPage(page, "studies");

  const rival = await newPage();
  await startGame(rival, page);
  await playMoves(rival, page, "e4 c6 d4 d5 e5 e6");
  await press(rival, "Resign");
  await button(rival, "Yes, resign").press("Enter");
  await expect(page.getByText("You left your repertoire with 3… e6. It has Bf5.")).toBeVisible();
  await checkPage(page, "repertoire-left");
  await link(page, /^See it in Caro-Kann/).click();
  await expect(tree(page).locator("[aria-current=true]")).toContainText("e5");
});
