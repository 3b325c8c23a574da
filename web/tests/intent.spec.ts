import type { Page } from "@playwright/test";
import {
  accept,
  button,
  checkPage,
  clickMove,
  doubleClick,
  expect,
  expectPiece,
  invite,
  moveButtons,
  PHONE,
  playMoves,
  press,
  signUp,
  startGame,
  test,
  typeMove,
} from "./harness";
import { open } from "./harness/practice";

async function startCoached(page: Page, fen: string): Promise<void> {
  await page.goto(`/computer?${new URLSearchParams({ fen })}`);
  await page.getByRole("checkbox", { name: "Coach mode" }).check();
  await press(page, "Start the game");
  await expect(page).toHaveTitle(/^Your move/);
}

async function storedMoves(page: Page): Promise<string[]> {
  const answer = await page.request.get(new URL(page.url()).pathname.replace("/game/", "/app/games/"));
  return (await answer.json()).moves.map(({ san }: { san: string }) => san);
}

test("a takeback clears the premove, whoever asked for it", async ({ page: white, newPage }) => {
  const black = await newPage();
  await startGame(white, black);
  await playMoves(white, black, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
  for (const [asker, granter, left] of [
    [white, black, 6],
    [black, white, 5],
  ] as const) {
    await clickMove(white, "f3e5");
    await expect(white.locator(".current-premove:visible")).toHaveCount(2);
    await press(asker, "Take back");
    await press(granter, "Accept");
    await expect(moveButtons(white)).toHaveCount(left);
    await expect(white.locator(".current-premove:visible")).toHaveCount(0);
    if (asker === white) await playMoves(white, black, "Bxc6");
  }
  await playMoves(black, white, "d6 d4");
});

test("an old invitation waits while its maker plays, and none takes them from the board", async ({
  page: ada,
  newPage,
  guard,
}) => {
  guard.allow(/status of 409/);
  const [ben, cy] = [await newPage(), await newPage()];
  for (const [page, name] of [
    [ada, "Ada"],
    [ben, "Ben"],
    [cy, "Cy"],
  ] as const)
    await signUp(page, name);
  const [timed, untimed] = [await invite(ada, { clock: "5+3" }), await invite(ada)];
  await startGame(ada, ben, { clock: "30+0", rated: true });
  await playMoves(ada, ben, "f3 e5");
  const board = ada.url();

  await cy.goto(`/invite/${timed}`);
  await press(cy, "Accept");
  await expect(cy.getByRole("alert")).toContainText("Ada is playing another game now.");
  await accept(cy, untimed);
  await expect(ada.getByText("Your game against Cy has begun.")).toBeVisible();
  expect(ada.url()).toBe(board);
  await checkPage(ada, "game-another");

  await playMoves(ada, ben, "g4 Qh4#");
  await ada.getByRole("link", { name: "Go to the game" }).click();
  await expect(ada).toHaveURL(`/game/${untimed}`);
  await cy.goto(`/invite/${timed}`);
  await press(cy, "Accept");
  await expect(cy).toHaveURL(`/game/${timed}`);
});

test("an old offer of a rematch waits while its maker plays", async ({ page: ada, newPage }) => {
  const [ben, cy] = [await newPage(), await newPage()];
  await startGame(ada, ben, { clock: "30+0" });
  await press(ada, "Abort");
  await press(ada, "Rematch");
  await expect(button(ben, "Accept")).toBeVisible();
  await startGame(ada, cy, { clock: "30+0" });
  await playMoves(ada, cy, "e4 e5");
  await press(ben, "Accept");
  await expect(ben.getByText("is playing another game now.")).toBeVisible();
  await playMoves(ada, cy, "Nf3");
});

test("the Rated switch changes a waiting seek, and only a standard seek lights its tile", async ({
  page,
}) => {
  await signUp(page, "Ada");
  await page.goto("/online");
  await press(page, "5+3");
  const [listed, rated] = [page.locator(".open-games li"), page.getByRole("checkbox", { name: "Rated" })];
  await expect(listed).toHaveText([/5\+3 Blitz · Casual/]);
  await rated.check();
  await expect(listed).toHaveText([/5\+3 Blitz · Rated/]);
  await rated.uncheck();
  await expect(listed).toHaveText([/5\+3 Blitz · Casual/]);

  await press(page, "Offer a game");
  await page.getByRole("radio", { name: "Chess960" }).check();
  await press(page, "Offer the game");
  await expect(listed).toHaveText([/10\+0 Rapid · Casual · Chess960/]);
  await expect(button(page, /^10\+0/)).toHaveAttribute("aria-pressed", "false");
});

test("a double click acts once, whatever its second press lands on", async ({ page, newPage }) => {
  await page.goto("/online");
  await doubleClick(button(page, "5+3"), () => expect(button(page, "5+3 Waiting")).toBeVisible());
  await doubleClick(button(page, "Invite a friend"), () => expect(page.getByRole("dialog")).toBeVisible());
  await press(page, "Close");
  await expect(button(page, "5+3 Waiting")).toBeVisible();

  const black = await newPage();
  await startGame(page, black);
  await playMoves(page, black, "e4 e5 d4");
  await doubleClick(button(page, "Resign"), () => expect(button(page, "Keep playing")).toBeVisible());
  await press(page, "Keep playing");
  await button(page, "Previous move").dblclick();
  await expectPiece(page, "Black", "pawn e7");
});

test("a double click in a text box still selects a word", async ({ page }) => {
  await open(page);
  await clickMove(page, "e2e4");
  await expect(page.getByText("King's Pawn")).toBeVisible();
  await press(page, "Export");
  const text = page.getByRole("dialog").locator("textarea");
  await text.dblclick({ position: { x: 35, y: 18 } });
  const selected = (box: HTMLTextAreaElement) => box.value.slice(box.selectionStart, box.selectionEnd);
  expect(await text.evaluate(selected)).toBe("Event");
});

test("a double tap of a finger acts once", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await page.goto("/");
  const menu = button(page, "Menu");
  const box = await menu.boundingBox();
  const touchPoints = [{ x: (box?.x ?? 0) + 10, y: (box?.y ?? 0) + 10 }];
  // The taps bear their own times, so that a slow machine cannot part them.
  const [input, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const timestamp of [now, now + 0.42]) {
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await input.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.02,
    });
    await expect(menu).toHaveAttribute("aria-expanded", "true");
  }
  await page.getByRole("link", { name: "Online", exact: true }).tap();
  await expect(page).toHaveURL("/online");
});

test("a double click on Take back undoes one move only", async ({ page }) => {
  await page.goto("/computer");
  await press(page, "Start the game");
  for (const [index, san] of ["a3", "h3"].entries()) {
    await expect(page).toHaveTitle(/^Your move/);
    await typeMove(page, san);
    await expect(moveButtons(page)).toHaveCount(2 * index + 2);
  }
  await doubleClick(button(page, "Take back"), () => expect(moveButtons(page)).toHaveCount(2));
  await typeMove(page, "g3");
  await expect(moveButtons(page)).toHaveText(["a3", /./, "g3", /./]);
});

test("a double click on Take it back leaves the move before it", async ({ page }) => {
  // The check has one answer, Kg8, so the queen is then hung in a known position.
  await startCoached(page, "5r1k/5pp1/8/8/8/8/6P1/3Q2K1 w - - 0 1");
  await typeMove(page, "Qh5+");
  await expect(moveButtons(page)).toHaveText(["Qh5+", "Kg8"]);
  await typeMove(page, "Qh7+");
  await doubleClick(button(page, "Take it back"), () => button(page, "Take back").hover());
  await typeMove(page, "Qh3");
  await expect(moveButtons(page)).toHaveText(["Qh5+", "Kg8", "Qh3", /./]);
});

test("a move that the coach could not look at waits for its player", async ({ page, guard }) => {
  guard.allow(/ERR_FAILED/);
  await startCoached(page, "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1");
  await page.route("**/advice", (route) => route.abort());
  await clickMove(page, "d1d7");
  await expect(page.getByRole("alert")).toContainText("The coach could not look at Rd7.");
  await checkPage(page, "coach-absent");
  await page.unroute("**/advice");
  await press(page, "Ask again");
  await expect(page.getByRole("alert")).toContainText("Rd7 is a blunder");
  expect(await storedMoves(page)).toEqual([]);
});
