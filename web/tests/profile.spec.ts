import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  accept,
  checkPage,
  expect,
  gameSetup,
  invite,
  PASSWORD,
  playMoves,
  press,
  signUp,
  startGame,
  test,
} from "./harness";

/** White mates at once from here. */
const MATE_IN_ONE = { fen: "k7/8/1K6/8/8/8/8/7R w - - 0 1" };

const games = (page: Page) => page.locator(".past-games li");

/** Plays the mate without opening the game's page. */
async function mate(page: Page, game: string): Promise<void> {
  await page.evaluate(
    (id) =>
      new Promise<void>((done) => {
        const socket = new WebSocket(`ws://${location.host}/app/games/${id}/socket`);
        socket.onopen = () => socket.send(JSON.stringify({ type: "move", id: 1, ply: 0, text: "Rh8" }));
        socket.onmessage = ({ data }) => JSON.parse(data).type === "ack" && done(socket.close());
      }),
    game,
  );
}

/** `winner` must be on a page without the app, which would go to each new game. */
async function beat(winner: Page, loser: Page): Promise<void> {
  const id = await invite(winner, MATE_IN_ONE);
  await accept(loser, id);
  await mate(winner, id);
}

async function signUpAda(page: Page): Promise<void> {
  await signUp(page, "Ada");
  await page.goto("/app/session");
}

test("the search finds every name that the list shows, and takes a link typed by hand", async ({
  page,
  newPage,
}) => {
  const [ben, cy] = [await newPage(), await newPage()];
  await signUpAda(page);
  await signUp(ben, "Benjamin");
  await signUp(cy, "Cy");
  for (const loser of [ben, cy]) await beat(page, loser);
  await expect(await cy.request.post("/app/me/delete", { data: { password: PASSWORD } })).toBeOK();
  for (const level of [2, 3]) {
    const data = { computer: { type: "level", level }, setup: gameSetup(MATE_IN_ONE) };
    await mate(page, (await (await page.request.post("/app/computer", { data })).json()).game);
  }

  await page.goto("/player/Ada");
  await expect(games(page)).toHaveCount(4);
  const field = page.getByRole("searchbox", { name: "Opponent" });
  for (const [typed, shown] of [
    ["Computer level 3", /Computer level 3/],
    ["Deleted player", /Deleted player/],
    ["benj", /Benjamin/],
  ] as const) {
    await field.clear();
    await field.pressSequentially(typed);
    await expect(games(page)).toHaveText([shown]);
  }

  await page.goto("/player/Ada?speed=Blitz");
  await expect(page.getByText("No game fits this search.")).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Speed" })).toHaveValue("blitz");
  await page.goto("/player/Ada?speed=soon&result=Won");
  await expect(games(page)).toHaveCount(4);
});

test("Back returns to the same page of games, and to the same place on it", async ({ page, newPage }) => {
  const other = await newPage();
  await signUpAda(page);
  for (let game = 0; game < 26; game++) await beat(page, other);
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("/player/Ada?opponent=guest");
  await press(page, "Next");
  await expect(games(page)).toHaveCount(6);
  await games(page).last().getByRole("link").first().click();
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Page 2")).toBeVisible();
  await expect(games(page).last()).toBeInViewport();
  await press(page, "Previous");
  await expect(games(page)).toHaveCount(20);
});

test("the chart begins at the first rating, and the leaderboard says why provisional ones come last", async ({
  page,
  newPage,
}) => {
  const ben = await newPage();
  await signUp(page, "Ada");
  await signUp(ben, "Ben");
  await startGame(page, ben, { clock: "5+3", rated: true });
  await playMoves(page, ben, "f3 e5 g4 Qh4#");
  await page.goto("/player/Ben");
  await expect(page.getByRole("img", { name: "Blitz rating over 1 game, from 1500 to 1741" })).toBeVisible();
  await checkPage(page, "profile-one-game");
  await page.goto("/leaderboard");
  await expect(page.getByText("ranks below every settled one")).toBeVisible();
});

test("an export says when it is empty or refused", async ({ page, guard }) => {
  guard.allow(/status of 429/);
  await signUp(page, "Ada");
  await page.goto("/settings");
  const link = page.locator("a[download][href$='/pgn']");
  await link.click();
  await expect(page.getByText("There are no games to download.")).toBeVisible();
  await expect(async () => {
    await Promise.all(Array.from({ length: 20 }, () => page.request.get("/app/users/Ada/pgn")));
    await link.click();
    await expect(page.getByText("Too many exports.")).toBeVisible({ timeout: 3000 });
  }).toPass();
});

test("a downloaded game bears the date that its player had", async ({ page, newPage }) => {
  await signUpAda(page);
  await beat(page, await newPage());
  // At any hour, at least one of these is on another day than UTC.
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const reader = await newPage({ timezoneId: timeZone });
    await reader.goto("/player/Ada");
    const [file] = await Promise.all([
      reader.waitForEvent("download"),
      reader.getByRole("link", { name: "Download" }).click(),
    ]);
    const { createdAt } = (await (await page.request.get("/app/users/Ada/games")).json()).games[0].info;
    const day = new Date(createdAt).toLocaleDateString("sv", { timeZone }).replaceAll("-", ".");
    expect(file.suggestedFilename()).toBe("tabiya-Ada.pgn");
    expect(readFileSync(await file.path(), "utf8")).toContain(`[Date "${day}"]`);
  }
});
