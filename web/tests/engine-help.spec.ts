/** The engine and the coach answer in the positions that beginners reach. */
import { clickMove, expect, playMoves, press, signUp, startGame, test } from "./harness";
import { open } from "./harness/practice";

test("coach mode stops a queen that is given away in a lopsided game", async ({ page }) => {
  const fen = "rnb1k2r/pppp1ppp/5n2/4p3/4P2N/N7/PPPP1PPP/R1BQKB1R w KQkq - 1 5";
  await page.goto(`/computer?${new URLSearchParams({ fen })}`);
  await page.getByRole("checkbox", { name: "Coach mode" }).check();
  await press(page, "Start the game");
  await expect(page).toHaveTitle(/^Your move/);
  await clickMove(page, "d1h5");
  await expect(page.getByRole("alert")).toContainText(/Qh5 is a blunder.*queen/);
});

test("a position with many queens gets engine lines", async ({ page }) => {
  await open(page, "qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1");
  await page.getByRole("checkbox", { name: "Engine" }).check();
  await expect(page.getByRole("region", { name: "Best lines" }).getByRole("button").first()).toBeVisible();
});

test("a rated game that returns to the start leaves it open to analysis", async ({ page, newPage }) => {
  const [white, black] = [await newPage(), await newPage()];
  await signUp(white, "Ada");
  await signUp(black, "Ben");
  await startGame(white, black, { clock: "30+0", rated: true });
  await playMoves(white, black, "Nf3 Nf6 Nc3 Nc6 Ng5 Ng4 Nh3 Nh6 Nb5 Nb4 Na3 Na6 Ng1 Ng8 Nb1 Nb8");
  await open(page);
  await page.getByRole("checkbox", { name: "Engine" }).check();
  await expect(page.getByRole("region", { name: "Best lines" }).getByRole("button")).toHaveCount(3);
});
