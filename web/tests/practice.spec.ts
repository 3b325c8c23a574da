import type { Route } from "@playwright/test";
import {
  button,
  checkPage,
  clickMove,
  delayTimers,
  dragMove,
  expect,
  expectPiece,
  squareCentre,
  test,
} from "./harness";
import { exported, open, play, ready, status, tree } from "./harness/practice";

const GAMES = `[White "Réti"]
[Black "Tartakower"]
[Event "Vienna"]
[Result "1-0"]

1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 e5 $6 { Too early. [%clk 0:10:00] }
(5... Nxe4 6. Qxe4 Nd7 (6... Qd5) 7. Bc4) 6. dxe5 Qa5+ 7. Bd2 Qxe5 8. O-O-O Nxe4 9. Qd8+ $3 Kxd8
10. Bg5+ Kc7 11. Bd8# 1-0

[White "Broken"]

1. e4 e5 2. Ke3 *

[White "Fool"]

1. f3 e5 2. g4 Qh4# 0-1
`;

test("both sides move, with variations and comments that survive a reload", async ({ page }) => {
  await open(page);
  await checkPage(page, "practice-empty");
  await clickMove(page, "e2e4");
  await expect(tree(page)).toContainText("e4");
  await dragMove(page, "e7e5");
  await expect(tree(page)).toContainText("e5");
  await play(page, "Nf3 Nc6 Bb5");
  await expect(page.locator(".opening")).toHaveText("C60 Ruy Lopez");
  await expect(page.getByRole("log")).toContainText("White: bishop b5");

  await page.keyboard.press("ArrowLeft");
  await play(page, "Bc4 Bc5");
  await button(page, "Comment").click();
  await page.getByRole("textbox", { name: "Comment" }).fill("The <b>quiet</b> game.");
  await page.getByRole("radio", { name: "!?" }).check();
  await button(page, /^Save$/).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".tree-variation")).toHaveText("3. Bc4Bc5!? The <b>quiet</b> game.");
  await expectPiece(page, "Black", "bishop c5");
  expect(await exported(page)).toContain("3. Bb5 (3. Bc4 Bc5 $5 { The <b>quiet</b> game. }) *");

  await button(page, "Make this the main line").click();
  await expect(page.locator(".tree-variation")).toHaveText("3. Bb5");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("v");
  await expectPiece(page, "White", "bishop b5");
  await tree(page).getByRole("button", { name: "Nc6" }).click();
  await button(page, "Take back this move").click();
  await expect(tree(page).getByRole("button")).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(tree(page).getByRole("button")).toHaveCount(7);
});

test("the rules refuse a move with its reason, and end the game", async ({ page }) => {
  await open(page, "4k3/8/8/b7/8/2N5/8/4K2R w K - 0 1");
  await clickMove(page, "c3e4");
  await expect(status(page)).toContainText("bishop on a5");
  await expect(page.locator("cg-board .mark-bad:visible")).toHaveCount(3);
  await checkPage(page, "practice-refused");

  await button(page, "New").click();
  await play(page, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
  await button(page, "Claim it").click();
  await expect(status(page)).toContainText("the same position stood three times");
  expect(await exported(page)).toContain("Ng8 1/2-1/2");
  await button(page, "Play on").click();
  await play(page, "f3 e5 g4 Qh4");
  await expect(status(page)).toContainText("Black wins by checkmate.");
  expect(await exported(page)).toContain("Qh4# 0-1");
});

test("a file's games are listed with their faults, and one goes in and out whole", async ({ page }) => {
  await open(page);
  await button(page, "Import").click();
  await checkPage(page, "practice-import");
  const file = { name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(GAMES, "latin1") };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("dialog")).toContainText("3 games, of which 1 could not be read.");
  await expect(page.getByRole("button", { name: /^Game 2/ })).toContainText("Ke3");
  await checkPage(page, "practice-games");
  await page.getByRole("button", { name: /^Réti – Tartakower/ }).click();
  await expect(status(page)).toContainText("White wins by checkmate.");

  await page.getByRole("checkbox", { name: "Engine" }).check();
  await tree(page).getByRole("button", { name: "Kc7" }).click();
  const lines = page.getByRole("region", { name: "Best lines" }).getByRole("button");
  await expect(lines.first()).toContainText("11. Bd8#");
  await expect(lines).toHaveCount(3);
  await expect(page.getByRole("img", { name: "Evaluation #1" })).toBeVisible();
  await expect(page.locator(".cg-shapes line").first()).toBeAttached();
  await expect(tree(page).getByRole("button", { name: "Kc7" })).toBeInViewport();
  await checkPage(page, "practice");
  await lines.first().click();
  await expectPiece(page, "White", "bishop d8");

  const pgn = await exported(page);
  expect(pgn).toContain('[White "Réti"]');
  expect(pgn).toContain("e5 $6 { Too early. [%clk 0:10:00] } (5... Nxe4 6. Qxe4 Nd7 (6... Qd5) 7. Bc4)");
  await button(page, "Export").click();
  await checkPage(page, "practice-export");
});

test("a dropped file and a pasted FEN open at once, and bad text loses nothing", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1. d4 d5 2. c4 *"], "game.pgn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(page.locator(".opening")).toContainText("Queen's Gambit");

  const paste = (text: string) =>
    page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  await paste("8/8/8/8/8/8/8/4K3 w - - 0 1");
  await expect(page.getByRole("alert")).toContainText("Black has no king.");
  await page.keyboard.press("Escape");
  await expect(tree(page)).toContainText("c4");
  await paste("7k/8/8/8/8/8/8/R3K3 b Q - 0 9");
  await expectPiece(page, "Black", "king h8");
  await button(page, "Go back to it").click();
  await expect(tree(page)).toContainText("c4");
});

test("two players' clocks run through a reload, and a flag falls", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await button(page, "Clocks").click();
  await page.getByLabel("Minutes each").fill("30");
  await page.getByLabel("Turn the board after each move").check();
  await checkPage(page, "practice-clock-dialog");
  await button(page, "Set the clocks").click();
  await play(page, "e4");
  await expect(page.locator(".board")).toHaveAttribute("data-orientation", "black");
  await page.clock.fastForward("10:00");
  await page.reload();
  await expect(page.getByRole("timer", { name: "Black's clock" })).toHaveText(/^(20:00|1\d:\d\d)$/);
  await ready(page);
  await checkPage(page, "practice-clocks");
  await page.clock.fastForward("21:00");
  await expect(status(page)).toContainText("White wins on time.");
  expect(await exported(page)).toContain("1. e4 1-0");
});

test("the editor names faults, and leads to the board and to the computer", async ({ page, context }) => {
  // So that the typed piece comes before chessground has reported the drag.
  await delayTimers(context, 200);
  await open(page);
  await page.getByRole("link", { name: "Editor" }).click();
  await expect(page.getByRole("checkbox", { name: "White O-O-O" })).toBeChecked();
  await checkPage(page, "editor");
  await button(page, "Clear").click();
  await expect(page.getByText("White has no king. Black has no king.")).toBeVisible();
  await expect(button(page, "Practise from here")).toBeDisabled();

  await button(page, "White king").click();
  await page.mouse.click(...(await squareCentre(page, "e1")));
  await expectPiece(page, "White", "king e1");
  await button(page, "White rook").hover();
  await page.mouse.down();
  await page.mouse.move(...(await squareCentre(page, "h2")), { steps: 4 });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.mouse.up();
  await expectPiece(page, "White", "rook h2");
  await button(page, /^Move pieces/).click();
  await dragMove(page, "h2h1");
  await page.getByRole("textbox", { name: "Place a piece" }).fill("kc8");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: "White O-O", exact: true }).check();
  const fen = "2k5/8/8/8/8/8/8/4K2R w K - 0 1";
  await expect(page).toHaveURL((url) => url.searchParams.get("fen") === fen);
  await page.reload();
  await expectPiece(page, "Black", "king c8");
  await expect(page.getByRole("textbox", { name: "FEN" })).toHaveValue(fen);

  await button(page, "Practise from here").click();
  await ready(page);
  await play(page, "O-O");
  await page.getByRole("main").getByRole("link", { name: "Computer" }).click();
  await expect(page.getByRole("textbox", { name: /FEN/ })).toHaveValue("2k5/8/8/8/8/8/8/5RK1 b - - 1 1");
});

test("the editor can be left before the server has judged the last change", async ({ page }) => {
  await page.goto("/practice/editor");
  await expect(button(page, "Practise from here")).toBeEnabled();
  const held = new Promise<Route>((hold) => page.route("/app/practice/setup", hold, { times: 1 }));
  await page.getByRole("radio", { name: "Black" }).check();
  await button(page, "Practise from here").click();
  await (await held).continue();
  await ready(page);
  await play(page, "e5");
  await expectPiece(page, "Black", "pawn e5");
});

test("a lost server is reported, and no move is lost", async ({ page, server, guard }) => {
  guard.allow(/ERR_CONNECTION|WebSocket/);
  await open(page);
  await play(page, "e4");
  await server.kill();
  await clickMove(page, "e7e5");
  await expect(status(page)).toContainText("cannot be reached");
  await server.start();
  await expect(tree(page).getByRole("button")).toHaveText(["e4", "e5"]);
});

test("a game played on this server opens on the board", async ({ page }) => {
  await page.request.post("/app/guest");
  const setup = { clock: null, rated: false, color: "white", variant: "chess960", fen: null };
  const started = await page.request.post("/app/computer", {
    data: { computer: { type: "level", level: 1 }, setup },
  });
  await page.goto(`/practice?game=${(await started.json()).game}`);
  await ready(page);
  await expect(page).toHaveURL(/\/practice$/);
  await expect(page.locator(".opening")).toHaveText("Chess960");
  await expect(page.locator(".layout-bottom")).toContainText("Guest");
});

test("in a small ending the engine gives every move's exact result", async ({ page }) => {
  await open(page, "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1");
  await page.getByRole("checkbox", { name: "Engine" }).check();
  await expect(page.getByText("Exact, from the tables")).toBeVisible();
  const lines = page.locator(".engine-lines button");
  await expect(lines.first()).toHaveText("#11. Qf8#");
  await expect(lines.filter({ hasText: /^\+?0.001. Qf7$/ })).toHaveCount(1);
  await checkPage(page, "practice-ending");
});
