/** Work on the practice board belongs to its person, and nothing that they do by the way loses it. */
import type { Page } from "@playwright/test";
import { button, checkPage, expect, expectPiece, PASSWORD, signUp, test } from "./harness";
import { exported, importGame, open, play, ready, status, tree } from "./harness/practice";

const moves = (page: Page) => tree(page).getByRole("button");
const stored = (page: Page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const ROOK = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";

test("an older tab merges with newer work, and flipping it overwrites nothing", async ({ page, context }) => {
  await open(page);
  await play(page, "e4");
  const older = await context.newPage();
  await open(older);
  await play(page, "e5 Nf3");
  await button(older, "Flip the board").click();
  await page.reload();
  await expect(moves(page)).toHaveText(["e4", "e5", "Nf3"]);

  await older.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(moves(older)).toHaveText(["e4", "e5", "Nf3"]);
  await play(page, "Nc6");
  await play(older, "Nf6");
  expect(await exported(older)).toContain("2. Nf3 Nc6 (2... Nf6) *");
  expect(await stored(page)).not.toMatch(/e2e4|e4 /);
});

test("the board follows an account to another device, and leaves with it", async ({ page, newPage }) => {
  await signUp(page, "Ada");
  await open(page);
  await play(page, "d4");
  const phone = await newPage();
  await phone.request.post("/app/sign-in", { data: { name: "Ada", password: PASSWORD } });
  await open(phone);
  await expect(moves(phone)).toHaveText(["d4"]);
  // An open page would notice and reload itself, in a race with the next visit.
  await page.goto("about:blank");
  await page.request.post("/app/sign-out");
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Sign in" }).first()).toBeVisible();
  await open(page);
  await expect(moves(page)).toHaveCount(0);
});

test("an edit whose answer is lost is made once", async ({ page, guard }) => {
  guard.allow(/ERR_FAILED/);
  await open(page);
  await play(page, "e4 e5 Nf3");
  await page.route("**/edits", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Take back this move").click();
  await expect(status(page)).toContainText("will be saved");
  await ready(page);
  await expect(moves(page)).toHaveText(["e4", "e5"]);
});

test("a link, the editor and New leave the earlier boards to be reopened", async ({ page }) => {
  await open(page);
  await play(page, "e4 c5");
  await open(page, ROOK);
  await play(page, "Ra7");
  await page.getByRole("link", { name: "Editor" }).click();
  await button(page, "Practise from here").click();
  await ready(page);
  await button(page, "New").click();
  await page.reload();
  await ready(page);
  await expect(moves(page)).toHaveCount(0);
  await button(page, "Export").click();
  await expect(page.getByRole("dialog")).toContainText("no PGN to export yet");
  await page.keyboard.press("Escape");

  await button(page, "Boards").click();
  await expect(page.locator(".saved-board")).toHaveCount(3);
  await checkPage(page, "practice-boards");
  await button(page, "Delete 1. Ra7").click();
  await button(page, /^Delete$/).click();
  await expect(page.locator(".board-choices li")).toHaveCount(2);
  await page.getByRole("button", { name: /^1\. e4 c5/ }).click();
  await expect(moves(page)).toHaveText(["e4", "c5"]);
});

test("the board that the first release kept in the browser moves to the server", async ({ page }) => {
  const node = (parent: number | null, uci: string, comment = "") => {
    return { parent, uci, san: "", position: { fen: START }, preface: "", comment, commands: "", glyphs: [] };
  };
  const nodes = [node(null, ""), node(0, "e2e4", "Mine"), node(0, "d2d4")];
  const study = { variant: "standard", tags: [["White", "Ada"]], nodes };
  const saved = JSON.stringify({ study, at: 2, orientation: "black", clocks: null, ended: null });
  await page.goto("/");
  await page.evaluate((work) => localStorage.setItem("tabiya.practice.1", work), saved);
  await open(page);
  await expectPiece(page, "White", "pawn d4");
  await expect(page.locator(".board")).toHaveAttribute("data-orientation", "black");
  expect(await exported(page)).toMatch(/White "Ada".*1\. e4 { Mine } \(1\. d4\) \*/);
  expect(await stored(page)).not.toContain("Mine");
});

test("where guests are off, a visitor's boards last as long as the tab", async ({
  page,
  newPage,
  server,
}) => {
  const admin = await newPage();
  server.run(["user", "add", "Root", "--admin", "--password-stdin"], `${PASSWORD}\n`);
  await admin.request.post("/app/sign-in", { data: { name: "Root", password: PASSWORD } });
  await expect(
    await admin.request.put("/app/admin/settings", {
      data: { registration: true, guests: false, chat: true },
    }),
  ).toBeOK();
  await open(page);
  await play(page, "e4 e5");
  await page.reload();
  await expect(status(page)).toContainText("Sign in to keep this board");
  await importGame(page, "1. d4 *");
  await button(page, "Go back to it").click();
  await expect(moves(page)).toHaveText(["e4", "e5"]);

  await signUp(page, "Ada");
  await open(page);
  await expect(moves(page)).toHaveText(["e4", "e5"]);
  expect(await stored(page)).not.toContain("e2e4");
});

test("a comment is kept however its dialog is left", async ({ page }) => {
  await open(page);
  await play(page, "e4");
  const text = page.getByRole("textbox", { name: "Comment" });
  await button(page, "Comment").click();
  await text.fill("Best by test");
  await page.keyboard.press("Escape");
  await expect(tree(page)).toContainText("Best by test");
  await button(page, "Comment").click();
  await text.fill("Best by far");
  await page.mouse.click(2, 2);
  await expect(tree(page).locator(".tree-comment")).toHaveText("Best by far");
});

test("a flag that falls while looking back is remembered, and a takeback takes the increment", async ({
  page,
}) => {
  await page.clock.install();
  await open(page);
  await button(page, "Clocks").click();
  await page.getByLabel("Seconds added per move").fill("180");
  await button(page, "Set the clocks").click();
  await play(page, "e4 e5");
  const black = page.getByRole("timer", { name: "Black's clock" });
  await expect(black).toHaveText(/^1[23]:/);
  await button(page, "Take back this move").click();
  await expect(black).toHaveText(/^(10:00|9:)/);

  await page.keyboard.press("ArrowLeft");
  await page.clock.fastForward("11:00");
  await expect(status(page)).toContainText("White wins on time.");
  await page.keyboard.press("ArrowRight");
  await page.reload();
  await expect(status(page)).toContainText("White wins on time.");
  expect(await exported(page)).toContain("1. e4 1-0");
});
