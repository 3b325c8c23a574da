import type { Locator, Page } from "@playwright/test";
import {
  button,
  expect,
  invite,
  isInFullView,
  PHONE,
  playMoves,
  press,
  signUp,
  startGame,
  test,
} from "./harness";

test.use(PHONE);

async function expectInView(...targets: Locator[]): Promise<void> {
  for (const target of targets) await expect.poll(() => isInFullView(target), `${target}`).toBe(true);
}

async function picture(page: Page, name: string): Promise<void> {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/phone-${name}.png` });
}

test("the chat, the buttons and a rematch are in view beside the whole board", async ({ page, newPage }) => {
  const black = await newPage();
  await signUp(page, "Ada");
  await signUp(black, "Ben");
  await startGame(page, black, { clock: "30+0", rated: true });
  await playMoves(page, black, "f3 e5");
  await page.evaluate(() => scrollTo(0, 0));
  const board = page.locator(".board");
  await picture(page, "game");
  await expectInView(board, button(page, "Resign"), button(page, "Chat"));

  await press(page, "Chat");
  await picture(page, "chat");
  await expectInView(board, page.getByRole("textbox", { name: "Chat message" }));
  await press(page, "Chat");

  await playMoves(page, black, "g4 Qh4#");
  await page.evaluate(() => scrollTo(0, 0));
  await picture(page, "end");
  await expectInView(button(page, "Rematch"), button(page, "Chat"));
  await press(black, "Rematch");
  await expectInView(button(page, "Accept"), button(page, "Chat"));
  await picture(page, "rematch");
});

test("challenges take one card, and asking again replaces the last", async ({ page, newPage }) => {
  const [ben, cy] = [await newPage(), await newPage()];
  for (const [one, name] of [
    [page, "Ada"],
    [ben, "Ben"],
    [cy, "Cy"],
  ] as const)
    await signUp(one, name);
  await page.goto("/");
  for (const clock of ["1+0", "3+2", "5+3"]) await invite(ben, { clock }, "Ada");
  await invite(cy, {}, "Ada");
  const cards = page.locator(".notices .card");
  await expect(cards).toHaveText([/Ben.*5\+3.*1 more challenge waiting/]);
  await picture(page, "challenges");
  await ben.goto("/online");
  await expect(ben.getByText("Your challenge to Ada")).toBeVisible();
  await press(page, "Decline");
  await expect(cards).toHaveText([/Cy/]);
  await expect(ben.locator(".notices")).toContainText("Ada declined your challenge.");
});

test("Start leaves the coach's switch free", async ({ page }) => {
  await page.goto("/computer");
  const controls = [page.locator(".switch", { hasText: "Coach mode" }), button(page, "Start the game")];
  await expectInView(...controls);
  await picture(page, "computer");
  await page.getByRole("radio", { name: "FEN" }).check();
  await page.evaluate(() => scrollTo(0, 0));
  await expectInView(...controls);
});

test("the longest names fit the profile and the leaderboard", async ({ page, newPage }) => {
  const other = await newPage();
  const name = "W".repeat(20);
  await signUp(page, name);
  await signUp(other, "M".repeat(20));
  await startGame(page, other, { clock: "400+0", rated: true });
  await playMoves(page, other, "f3 e5 g4 Qh4#");
  await startGame(page, other);
  for (const [path, content] of [
    [`/player/${name}`, ".past-games li"],
    ["/leaderboard", ".ranking"],
  ] as const) {
    await page.goto(path);
    await expect(page.locator(content)).toBeVisible();
    await picture(page, content.slice(1, 5));
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(390);
  }
});
