import type { Page } from "@playwright/test";
import {
  accept,
  button,
  checkPage,
  clickMove,
  expect,
  expectPiece,
  expectReconnecting,
  goTo,
  invite,
  moveButtons,
  Network,
  playMoves,
  press,
  signUp,
  startGame,
  test,
} from "./harness";

const chatLines = (page: Page) => page.getByRole("log", { name: "Chat" }).locator("p");

async function say(page: Page, text: string): Promise<void> {
  await page.getByRole("textbox", { name: "Chat message" }).fill(text);
  await press(page, "Send");
}

test("no chat line is lost or doubled, wherever the line breaks", async ({ page: white, newPage }) => {
  const [black, network] = [await newPage(), await Network.of(white)];
  await startGame(white, black);
  await playMoves(white, black, "e4 e5");
  for (const page of [white, black]) await press(page, "Chat");

  network.loseAnswers();
  await say(white, "arrived");
  await expect(chatLines(black)).toHaveCount(1);
  network.loseRequests();
  await say(white, "swallowed");
  await network.cut();
  await expectReconnecting(white);
  await say(white, "waited");
  await checkPage(white, "chat-unsent");
  network.mend();
  for (const page of [black, white])
    await expect(chatLines(page)).toHaveText([/arrived/, /swallowed/, /waited/]);
  await expect(white.locator(".unsent")).toHaveCount(0);
});

test("a move that was not sent outlasts a reload", async ({ page: white, newPage }) => {
  const [black, network] = [await newPage(), await Network.of(white)];
  await startGame(white, black);
  await playMoves(white, black, "e4 e5");
  await network.cut();
  await expectReconnecting(white);
  await clickMove(white, "g1f3");
  await expect(moveButtons(white)).toHaveCount(3);
  await white.reload();
  await expectPiece(white, "White", "knight f3");
  network.mend();
  await expect(moveButtons(black)).toHaveText(["e4", "e5", "Nf3"]);
});

test("a seek that the server dropped during a cut is posted again", async ({ page, newPage }) => {
  const [other, network] = [await newPage(), await Network.of(page)];
  await signUp(page, "Ada");
  network.holdLobby();
  for (const one of [page, other]) await one.goto("/online");
  const deliverOlderList = await network.firstHeld();
  await press(page, "30+0");
  await expect(button(page, /Waiting/)).toBeVisible();
  deliverOlderList();
  await expect(button(other, /^Play against/)).toBeVisible();
  await network.cut();
  await expect(other.getByText("Nobody is waiting")).toBeVisible();
  network.mend();
  await press(other, /^Play against/);
  await expect(page).toHaveURL(/\/game\//);
});

test("a player who was paired during a cut is taken to the game, and seeks no more", async ({
  page,
  newPage,
}) => {
  const [other, network] = [await newPage(), await Network.of(page)];
  for (const one of [page, other]) await one.goto("/online");
  await press(page, "30+0");
  await expect(button(other, /^Play against/)).toBeVisible();
  network.loseAnswers();
  await press(other, /^Play against/);
  await expect(other).toHaveURL(/\/game\//);
  await network.cut();
  network.mend();
  await expect(page).toHaveURL(other.url());
  await expect(button(page, "Abort")).toBeVisible();
  expect((await (await page.request.get("/app/lobby")).json()).seeks).toEqual([]);
});

test("a player who was paired during a reload is taken to the game, once", async ({ page, newPage }) => {
  const [other, network] = [await newPage(), await Network.of(page)];
  for (const one of [page, other]) await one.goto("/online");
  await press(page, "30+0");
  await expect(button(other, /^Play against/)).toBeVisible();
  network.loseAnswers();
  await press(other, /^Play against/);
  await expect(other).toHaveURL(/\/game\//);
  network.mend();
  await page.reload();
  await expect(page).toHaveURL(other.url());

  await page.goto("/");
  await page.reload();
  await expect(page.locator(`main a[href="${new URL(other.url()).pathname}"]`)).toBeVisible();
  await expect(page).toHaveURL("/");
});

test("a challenge that was answered during a cut is not missed", async ({ page: ada, newPage }) => {
  const [ben, network] = [await newPage(), await Network.of(ada)];
  await signUp(ada, "Ada");
  await signUp(ben, "Ben");
  const [declined, accepted] = [await invite(ada, {}, "Ben"), await invite(ada)];
  await ada.goto("/online");
  await expect(ada.getByText("Your challenge to Ben")).toBeVisible();
  await network.cut();
  await expect(await ben.request.post(`/app/challenges/${declined}/decline`)).toBeOK();
  network.mend();
  await expect(ada.getByText("Ben declined your challenge.")).toBeVisible();

  await goTo(ada, "Leaderboard");
  await network.cut();
  await accept(ben, accepted);
  network.mend();
  await expect(ada).toHaveURL(`/game/${accepted}`);
});

test("a server that sleeps for longer than I have left does not flag me", async ({
  page,
  newPage,
  server,
}) => {
  const black = await newPage();
  await startGame(page, black, { clock: "15s" });
  await playMoves(page, black, "e4 e5");
  await server.pause(16_000);
  await playMoves(page, black, "Nf3");
});
