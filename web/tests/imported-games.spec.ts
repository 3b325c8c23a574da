/** What a file says is shown, and comes out again. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, checkPage, expect, expectPiece, PASSWORD, sendCredentials, signUp, test } from "./harness";
import { chooseFile, exported, importGame, open, play, status, tree } from "./harness/practice";

const TAL = Buffer.from('[White "\xd2\xe0\xeb\xfc"]\n[Black "Bo"]\n\n1. e4 e5 1-0\n', "latin1");

async function importForReview(page: Page, content: string | Buffer) {
  await page.goto("/coach");
  await button(page, "Import games").click();
  await chooseFile(page, content);
}

test("a move tried after an imported game keeps its result", async ({ page }) => {
  await open(page);
  await importGame(page, '[Result "1-0"]\n[Termination "Time forfeit"]\n\n1. e4 e5 1-0');
  await play(page, "Nf3 Nc6");
  expect(await exported(page)).toMatch(
    /Result "1-0".*Termination "Time forfeit".*e5 \(1\.\.\. e5 2\. Nf3 Nc6\) 1-0/,
  );
});

test("a comment after a variation stays outside it", async ({ page }) => {
  await open(page);
  await importGame(page, "1. e4 e5 2. Nf3 (2. f4 exf4) {about Nf3} 2... Nc6 *");
  await expect(tree(page)).toContainText("about Nf3");
  await expect(page.locator(".tree-variation")).toHaveText("2. f4exf4");
  expect(await exported(page)).toContain("(2. f4 exf4)");
});

test("a file's arrows and circles are drawn, and the keys outlive a click on Engine", async ({ page }) => {
  await open(page);
  await importGame(page, "1. e4 { [%cal Rg1f3,Bd2d4] [%csl Ge4] [%clk 0:02:58] } e5+ *");
  await expect(status(page)).toContainText("1 warning");
  await page.getByRole("checkbox", { name: "Engine" }).check();
  await page.getByRole("checkbox", { name: "Engine" }).uncheck();
  await page.keyboard.press("ArrowLeft");
  await expectPiece(page, "Black", "pawn e7");
  await expect(page.locator(".cg-shapes line")).toHaveCount(2);
  await expect(page.locator(".cg-shapes circle")).toHaveCount(1);
  await expect(page.getByRole("timer", { name: "White's clock" })).toHaveText("2:58");
  await checkPage(page, "practice-notes");
});

test("the encoding of a file can be chosen, for the board and for a review", async ({ page }) => {
  await open(page);
  await importGame(page, TAL);
  await button(page, "Encoding").click();
  await page.getByRole("combobox", { name: "Encoding" }).selectOption("koi8-r");
  await expect(page.getByRole("dialog")).toContainText("рЮКЭ");
  await page.getByRole("combobox", { name: "Encoding" }).selectOption("windows-1251");
  await expect(page.locator(".layout-bottom")).toContainText("Таль");
  await button(page, "Done").click();
  await button(page, "Boards").click();
  await expect(page.locator(".board-choices li")).toHaveCount(1);

  await importForReview(page, TAL);
  await page.getByRole("combobox", { name: "Encoding" }).selectOption("windows-1251");
  await checkPage(page, "import-encoding");
  await button(page, "Таль 1 game").click();
  await expect(page).toHaveTitle(/Таль against Bo/);
});

const game = (white: string, black: string, moves: string) =>
  `[White "${white}"]\n[Black "${black}"]\n\n${moves} 0-1\n\n`;

test("an opponent with my name is not taken for me, and a shared card outlives one review", async ({
  page,
}) => {
  await signUp(page, "Ada");
  const moves = "1. e4 e5 2. Nf3 Nc6 3. g3 Qh4 4. d3";
  await importForReview(page, game("knight99", "Ada", moves) + game("knight99", "Bo", moves));
  await button(page, "knight99 2 games").click();
  await button(page, "Done").click();
  await expect(page.getByText(/% accuracy/)).toHaveCount(2);
  await button(page, /^Delete this review/)
    .first()
    .click();
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(page.getByText(/% accuracy/)).toHaveCount(1);
  await page.reload();
  await expect(page.getByText("1 card is due")).toBeVisible();
});

test("a guest's review marks a queen hung in a lost game, and comes along at sign-in", async ({
  page,
  server,
}) => {
  server.run(["user", "add", "Ada", "--password-stdin"], `${PASSWORD}\n`);
  await importForReview(page, game("Me", "Bo", "1. e4 e5 2. Ba6 Nxa6 3. Nh3 d5 4. Ng5 Qxg5 5. Qh5 Qxh5"));
  await button(page, "Me 1 game").click();
  await expect(page).toHaveURL(/\/review\//);
  const review = new URL(page.url()).pathname;
  await page.goto("/sign-in");
  await sendCredentials(page, "Ada", PASSWORD);
  await button(page, "Take it along").click();
  await expect(page.getByRole("banner")).toContainText("Ada");
  await page.goto(`${review}?ply=9`);
  await expect(page.locator(".review-verdict")).toContainText(/Qh5.*is a blunder/);
});

test.describe("far east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland", locale: "en-GB" });

  test("a review has the file's notes and my date, plays its lines, and can change sides", async ({
    page,
  }) => {
    const tags =
      '[White "Ada"]\n[Black "Bo"]\n[Date "2026.03.01"]\n[UTCDate "2026.03.01"]\n[UTCTime "20:00:00"]';
    await importForReview(page, `${tags}\n\n1. e4 e5 2. Nf3 Qh4 { Bold [%clk 0:02:41] } 3. Nxh4 1-0`);
    await button(page, "Ada 1 game").click();
    await expect(page.locator(".review-heading")).toContainText("2 Mar 2026");
    await page.getByRole("button", { name: "Black: 1 blunder. Show the next." }).click();
    await expect(page.locator(".review-verdict")).toContainText(/Bold.*2:41 left/);
    await checkPage(page, "review-imported");
    await button(page, "Refutation").click();
    await expectPiece(page, "White", "knight h4");

    await button(page, "Change your side").click();
    await page.getByRole("radio", { name: "Black" }).check();
    await button(page, "Save").click();
    await expect(page.locator(".review-heading")).toContainText("You played Black");
    await expect(page.locator(".board")).toHaveAttribute("data-orientation", "black");
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download the annotated PGN" }).click();
    expect(readFileSync(await (await download).path(), "utf8")).toMatch(/Bold\s+\[%clk 0:02:41\]/);
  });
});
