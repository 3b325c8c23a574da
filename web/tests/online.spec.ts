import type { Page } from "@playwright/test";
import {
  checkPage,
  clickMove,
  expect,
  expectPiece,
  goTo,
  moveButtons,
  playMoves,
  press,
  signUp,
  startGame,
  test,
  typeMove,
} from "./harness";

const result = (page: Page) => page.getByRole("region", { name: "Result" });

test.describe("on a local network, by plain HTTP", () => {
  test.use({ host: "club.test" });

  test("two friends meet by a link, chat, play to mate and play again", async ({ page: host, newPage }) => {
    await host.goto("/online");
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    await press(host, "Invite a friend");
    await host.getByRole("radio", { name: "White" }).check();
    await checkPage(host, "new-game");
    await press(host, "Make the link");
    await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
    await checkPage(host, "invite-waiting");
    const link = await host.getByRole("textbox", { name: "Invitation link" }).inputValue();
    await press(host, "Copy");
    await expect(host.getByText("Copied.")).toBeVisible();

    const friend = await newPage();
    await friend.goto(link);
    await expect(friend.getByText("You play Black")).toBeVisible();
    await checkPage(friend, "invite");
    await press(friend, "Accept");
    await playMoves(host, friend, "e4 e5");

    const markup = '<img src="x" onerror="document.title=1"><b>hi</b>';
    await press(friend, "Chat");
    await friend.getByRole("textbox", { name: "Chat message" }).fill(markup);
    await press(friend, "Send");
    await press(host, `Chat ${markup}`);
    await expect(host.getByRole("log", { name: "Chat" })).toContainText(markup);
    await expect(host.locator(".chat img, .chat b")).toHaveCount(0);

    await playMoves(host, friend, "Bc4 Nc6 Qh5 Nf6 Qxf7#");
    await expect(result(host)).toContainText("You won 1–0Black is checkmated.");
    await expect(result(friend)).toContainText("You lost");
    const firstGame = host.url();
    await press(host, "Rematch");
    await press(friend, "Accept");
    await expect(host.locator(".board")).toHaveAttribute("data-orientation", "black");
    await playMoves(friend, host, "d4");

    await host.goBack();
    await expect(host.getByRole("link", { name: "Go to the rematch" })).toBeVisible();
    expect(host.url()).toBe(firstGame);
  });
});

test("a game outlives a reload and a restart of the server", async ({
  page: white,
  newPage,
  server,
  guard,
}) => {
  const black = await newPage();
  await startGame(white, black, { clock: "30+0" });
  await playMoves(white, black, "e4 c5");
  await black.reload();
  await expect(moveButtons(black)).toHaveText(["e4", "c5"]);

  guard.allow(/WebSocket connection to .* failed|ERR_CONNECTION_(REFUSED|RESET)/);
  await server.kill();
  await expect(white.getByText("Connection lost. Reconnecting…")).toBeVisible();
  await clickMove(white, "g1f3");
  await expectPiece(white, "White", "knight f3");
  await checkPage(white, "game-offline");
  await server.start();
  await expect(moveButtons(black)).toHaveText(["e4", "c5", "Nf3"]);
  await expect(white.getByText("Connection lost.")).toHaveCount(0);

  await clickMove(white, "d2d4");
  await expect(white.locator(".current-premove")).toHaveCount(2);
  await typeMove(black, "d6");
  for (const page of [white, black])
    await expect(moveButtons(page)).toHaveText(["e4", "c5", "Nf3", "d6", "d4"]);
  const clock = (page: Page) => page.getByRole("timer", { name: "White's clock" });
  await expect(clock(white)).toHaveText(await clock(black).innerText());
});

test("a flag falls", async ({ page: white, newPage }) => {
  const black = await newPage();
  await startGame(white, black, { clock: "3s+0:30+0" });
  await playMoves(white, black, "e4 e5");
  await expect(result(black)).toContainText("You won 0–1White ran out of time.");
  await expect(white.getByRole("timer", { name: "White's clock" })).toHaveText("0:00.0");
});

test("strangers pair in the lobby, are watched, take back and agree a draw", async ({
  page: first,
  newPage,
}) => {
  const [second, watcher] = [await newPage(), await newPage()];
  for (const page of [first, second, watcher]) await page.goto("/online");
  await press(first, "30+0");
  await expect(watcher.getByRole("button", { name: /^Play against/ })).toBeVisible();
  await press(second, "30+0");
  for (const page of [first, second]) await expect(page).toHaveURL(/\/game\//);
  const firstIsWhite = (await first.locator(".board").getAttribute("data-orientation")) === "white";
  const [white, black] = firstIsWhite ? [first, second] : [second, first];
  await playMoves(white, black, "d4 d5 c4");

  await expect(watcher.locator(".live-games a")).toHaveCount(1);
  await checkPage(watcher, "lobby");
  await watcher.locator(".live-games a").click();
  await expect(moveButtons(watcher)).toHaveCount(3);
  await expect(white.getByText("1 watching")).toBeVisible();
  await expect(watcher.getByRole("button", { name: "Resign" })).toHaveCount(0);

  await press(white, "Take back");
  await press(black, "Accept");
  await expect(moveButtons(watcher)).toHaveText(["d4", "d5"]);
  await press(white, "Offer draw");
  await expect(black.getByText("Your opponent offers a draw.")).toBeVisible();
  await checkPage(black, "game-offer");
  await press(black, "Decline");
  await press(black, "Offer draw");
  await press(white, "Accept");
  await expect(result(watcher)).toContainText("Draw ½–½Both players agreed.");
});

test("a seek ends when its owner leaves the lobby; another is taken up and aborted", async ({
  page,
  newPage,
}) => {
  const other = await newPage();
  await page.goto("/online");
  await other.goto("/online");
  await press(page, "5+3");
  await expect(page.getByRole("button", { name: "5+3 Waiting" })).toBeVisible();
  await expect(other.getByRole("button", { name: /^Play against/ })).toBeVisible();
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(other.getByText("Nobody is waiting")).toBeVisible();

  await page.goBack();
  await press(page, "Offer a game");
  await press(page, "Offer the game");
  await press(other, /^Play against/);
  await press(page, "Abort");
  await expect(result(other)).toContainText("Aborted");
});

test("a seek ends when its owner goes to watch a game", async ({ page, newPage }) => {
  const [white, black] = [await newPage(), await newPage()];
  await startGame(white, black, { clock: "30+0" });
  await playMoves(white, black, "e4 e5");
  await Promise.all([page, black].map((one) => one.goto("/online")));
  await press(page, "5+3");
  await expect(black.getByRole("button", { name: /^Play against/ })).toBeVisible();
  await page.locator("main a[href^='/game/']").first().click();
  await expect(black.getByText("Nobody is waiting")).toBeVisible();
});

test("a player who leaves can be claimed against", async ({ page: white, newPage }) => {
  const black = await newPage();
  // The wait is shortest for a guest who is far behind in a quick game.
  await startGame(white, black, { clock: "3+0", fen: "4k3/4p3/8/8/8/8/4P3/3QK3 w - - 0 1" });
  await playMoves(white, black, "e4 e5");
  await black.close();
  await expect(white.getByText(/You can claim the game in \d+ seconds/)).toBeVisible();
  await white.getByRole("button", { name: "Claim the win" }).click({ timeout: 60_000 });
  await expect(result(white)).toContainText("Black left the game.");
});

test("a rated challenge moves the rating, the profile and the leaderboard", async ({
  page: ada,
  newPage,
}) => {
  const ben = await newPage();
  await signUp(ada, "Ada");
  await signUp(ben, "Ben");
  await ben.goto("/");
  await ada.goto("/player/Ben");
  await ada.getByRole("link", { name: "Challenge" }).click();
  await ada.getByRole("radio", { name: "Black" }).check();
  await ada.getByRole("dialog").getByRole("checkbox", { name: "Rated" }).check();
  await press(ada, "Send the challenge");
  await expect(ben.getByText("10+0 Rapid · Rated · You play White")).toBeVisible();
  await checkPage(ben, "challenge");
  await press(ben, "Accept");
  await playMoves(ben, ada, "f3 e5 g4 Qh4#");
  await expect(result(ada)).toContainText(/Your rating 1[6-9]\d\d \+\d+/);
  await expect(result(ben)).toContainText(/Your rating 1[1-4]\d\d −\d+/);
  await checkPage(ada, "game-end");

  await startGame(ada, ben, { clock: "10+0", rated: true });
  await playMoves(ada, ben, "f4 e6 g4 Qh4#");
  await ada.goto("/player/Ada");
  await expect(ada.getByRole("img", { name: /^Rapid rating over 2 games/ })).toBeVisible();
  await expect(ada.locator(".past-games li")).toHaveCount(2);
  await checkPage(ada, "profile");
  await ada.getByRole("combobox", { name: "Result" }).selectOption("Won");
  await expect(ada.locator(".past-games li")).toHaveText([/Ben.*Won/]);
  await ada.locator(".past-games a").first().click();
  await expect(moveButtons(ada)).toHaveText(["f3", "e5", "g4", "Qh4#"]);

  await goTo(ada, "Leaderboard");
  await expect(ada.getByRole("row")).toHaveText([
    /Player/,
    /ranks below every settled one/,
    /1Ben/,
    /2Ada You/,
  ]);
  await checkPage(ada, "leaderboard");
});
