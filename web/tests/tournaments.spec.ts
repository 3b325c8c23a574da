import type { Locator, Page } from "@playwright/test";
import type { TournamentView } from "../src/generated";
import { checkPage, expect, goTo, playMoves, signUp, test } from "./harness";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** Lets each press count, however soon after the last and however near it. */
async function press(within: Page | Locator, name: string | RegExp): Promise<void> {
  await within.getByRole("button", { name, exact: true }).press("Enter");
}

/** By the keyboard, since news from the server can move the tabs under a mouse. */
async function openTab(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("radio", { name }).press("Space");
  await expect(page.getByRole("radio", { name })).toBeChecked();
}

function boardOf(page: Page, name: string): Locator {
  return page.locator(".event-boards > li", { hasText: name });
}

async function startRound(organiser: Page, round: number): Promise<void> {
  await press(organiser, `Start round ${round}`);
  await expect(organiser.getByText(/^Waiting for/)).toBeVisible();
}

test("an organiser runs eleven players through five rounds on screens and wood", async ({
  page,
  newPage,
  guard,
}) => {
  test.slow();
  const phones = new Map<string, Page>();
  for (const name of ["Ada", "Ben", "Cleo", "Dev", "Emil", "Fay", "Gus"]) {
    phones.set(name, await newPage(PHONE));
    await signUp(phones.get(name) as Page, name);
  }
  const phone = (name = "") => phones.get(name) as Page;
  const list = [
    "@Ada 2000",
    "@Ben 1900",
    "@Cleo 1800",
    "Hana Ito 1700",
    "Ivo Petrov 1600",
    "@Dev 1500",
    "@Emil 1400",
    "@Fay 1300",
    "@Gus 1200",
    "Zoë Berg",
  ];

  await signUp(page, "Olga");
  await page.goto("/");
  await goTo(page, "Tournaments");
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByLabel("Name").fill("Thursday Swiss");
  await page.getByLabel("Players", { exact: true }).fill(list.join("\n"));
  await checkPage(page, "tournament-new");
  await press(page, "Create the tournament");
  await expect(page.getByRole("heading", { name: "10 players" })).toBeVisible();
  const path = new URL(page.url()).pathname;
  const view = async (): Promise<TournamentView> => (await page.request.get(`/app${path}`)).json();
  for (const own of phones.values()) {
    await own.goto("/tournaments");
    await own.getByRole("link", { name: "Thursday Swiss" }).click();
    await press(own, "Join");
    await expect(own.getByText("You are in.")).toBeVisible();
  }
  await checkPage(page, "tournament-players");

  /** The stronger player wins. Returns how many boards were on screens. */
  async function playRound(): Promise<number> {
    const { round, players } = await view();
    const open = round?.boards.filter(({ score }) => !score) ?? [];
    for (const { players: ids, game } of open) {
      const [white, black] = ids.map((id) => players[id - 1]);
      const whiteWins = (white?.rating ?? 0) > (black?.rating ?? 0);
      if (!game) {
        await press(boardOf(page, white?.name ?? ""), whiteWins ? "1–0" : "0–1");
        continue;
      }
      const [first, second] = [phone(white?.name), phone(black?.name)];
      for (const own of [first, second]) await expect(own).toHaveURL(`/game/${game}`);
      await playMoves(first, second, "e4 e5");
      await press(whiteWins ? second : first, "Resign");
      await (whiteWins ? second : first).locator(".confirming .destructive").press("Enter");
      for (const own of [first, second])
        await own.getByRole("link", { name: "Back to the tournament" }).press("Enter");
    }
    await expect(page.getByText(/^Waiting for/)).toBeHidden();
    return open.filter(({ game }) => game).length;
  }

  await press(page, "Pair round 1");
  await press(boardOf(page, "Cleo"), /More about board/);
  await expect(page.getByText("Its top half meets its bottom half in order")).toBeVisible();
  await press(page, "Move to wood");
  await expect(phone("Cleo").getByText("You have White against Fay.")).toBeVisible();
  await checkPage(page, "tournament-draft");
  await startRound(page, 1);
  await press(phone("Cleo"), "I won");
  await expect(phone("Fay").getByText("Cleo says 1–0.")).toBeVisible();
  await checkPage(phone("Fay"), "tournament-report");
  await checkPage(page, "tournament-round");
  const wall = await page.context().newPage();
  await wall.goto(`${path}/projector`);
  await expect(wall.locator(".live-boards .diagram")).toHaveCount(2);
  await checkPage(wall, "tournament-projector");
  await wall.close();
  await press(phone("Fay"), "I lost");
  await expect(boardOf(page, "Cleo").locator("strong")).toHaveText("1–0");
  let onScreens = await playRound();

  await openTab(page, "Players");
  await page.getByLabel("More players").fill("Kim Late, 1750");
  await press(page, "Add");
  await expect(page.locator(".event-players > li").nth(3)).toContainText("Kim Late");
  await press(page, "Pair round 2");
  await expect(page.getByText("Zoë Berg has the bye.")).toBeVisible();
  await startRound(page, 2);
  onScreens += await playRound();

  await press(page, "Previous round");
  await press(boardOf(page, "Hana Ito"), /More about board/);
  await press(page.getByRole("dialog"), "½–½");
  await expect(boardOf(page, "Hana Ito").locator("strong")).toHaveText("½–½");
  for (const round of [3, 4, 5]) {
    if (round === 4) await press(phone("Gus"), "Withdraw");
    if (round === 4) await expect(phone("Gus").getByText("You have withdrawn")).toBeVisible();
    await press(page, `Pair round ${round}`);
    await expect(page.getByRole("heading", { name: `Round ${round}`, exact: true })).toBeVisible();
    await expect(boardOf(page, "Gus")).toHaveCount(
      round === 3 && (await view()).round?.byes[0] !== 9 ? 1 : 0,
    );
    await startRound(page, round);
    onScreens += await playRound();
  }
  test.info().annotations.push({ type: "boards on screens", description: `${onScreens} of 25` });
  expect(onScreens).toBeGreaterThanOrEqual(8);

  await expect(page.getByText("After round 5")).toBeVisible();
  await checkPage(page, "tournament-standings");
  await press(page, "Hana Ito");
  await expect(page.locator(".tie-break s").first()).toBeVisible();
  await checkPage(page, "tournament-player");
  await press(page.locator("dialog li").first(), /More about board/);
  await page.getByText("Add the moves").click();
  guard.allow(/status of 400/);
  await page.getByLabel("Moves", { exact: true }).fill("1. e4 e5 2. Ke3");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText("column 13");
  await page.getByLabel("Moves", { exact: true }).fill("1. e4 e5 2. Nf3 Nc6");
  await press(page, "Save");
  await expect(page.getByRole("button", { name: "Review the game" })).toBeVisible();
  await checkPage(page, "tournament-board");
  await press(page, "Review the game");
  await expect(page).toHaveURL(/\/review\//);

  await page.goto(`${path}?tab=record`);
  await expect(page.locator(".event-record > li", { hasText: "round 1: entered ½–½" })).toContainText("Olga");
  await checkPage(page, "tournament-record");
  await page.getByRole("link", { name: "Print the standings" }).click();
  const rows = page.locator(".paper tbody tr");
  await expect(rows).toHaveCount(11);
  await expect(rows.first().locator("th, td")).toContainText(["1", "Ada", "5"]);
  await expect(rows.filter({ hasText: "Gus" })).toContainText("Withdrawn");
  const points = (await page.locator(".paper td.points").allTextContents()).map((text) =>
    Number(text.replace("½", ".5")),
  );
  expect(points.reduce((sum, more) => sum + more)).toBe(25 + 2);
  for (const sheet of ["Pairings", "Result slips", "Cross table", "Certificates", "Standings"]) {
    await page.getByLabel("What to print").selectOption(sheet);
    await checkPage(page, `tournament-print-${sheet}`);
    if (process.env.SCREENSHOTS)
      await page.pdf({ path: `${process.env.SCREENSHOTS}/tournament-${sheet}.pdf` });
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Thursday Swiss" })).toBeVisible();
  await expect(page.locator(".site-header, .print-controls").filter({ visible: true })).toHaveCount(0);
});

test("a Swiss that cannot be paired says why, and the organiser takes a way out", async ({ page }) => {
  await signUp(page, "Olga");
  await page.goto("/tournaments/new");
  await page.getByLabel("Players", { exact: true }).fill("Ada\nBen\nCleo\nDev");
  await press(page, "Create the tournament");
  await page.getByText("Players kept apart").click();
  for (const name of ["Ada", "Ben", "Cleo"]) await page.getByRole("checkbox", { name }).check();
  await press(page, "Keep apart");
  await expect(page.getByText("Ada, Ben, and Cleo").or(page.getByText("Ada, Ben and Cleo"))).toBeVisible();
  await press(page, "Pair round 1");
  await expect(page.getByRole("alert")).toHaveText("Round 1 has no legal pairing");
  await expect(page.getByRole("button", { name: "Let them meet", exact: true })).toBeVisible();
  await checkPage(page, "tournament-deadlock");
  await press(page, "Pair by hand");
  await press(page, "Seat them");
  await expect(page.getByText("Ada and Ben are kept apart.")).toBeVisible();
  await checkPage(page, "tournament-by-hand");
  await press(page, "Seat them");
  await startRound(page, 1);
  await press(page, "Undo round 1");
  await press(page.getByRole("dialog"), "Undo round 1");
  await press(page, "Pair round 1");
  await press(page, "Let them meet");
  await expect(page.locator(".event-boards > li")).toHaveCount(2);
});

test("guests join an arena by its link, are taken to their game and go berserk", async ({
  page,
  newPage,
}) => {
  await signUp(page, "Olga");
  await page.goto("/tournaments/new");
  for (const name of ["Arena", "Anyone who joins"]) await openTab(page, name);
  await press(page, "Create the tournament");
  await openTab(page, "Share");
  const link = await page.getByLabel("Link to the tournament").inputValue();
  await checkPage(page, "tournament-share");
  const [black, white] = [await newPage(PHONE), await newPage(PHONE)];
  for (const [own, name] of [
    [black, "Ada"],
    [white, "Ben"],
  ] as const) {
    await own.goto(link);
    await own.getByLabel("Your name").fill(name);
    await press(own, "Join");
    await expect(own.getByText("You are in.")).toBeVisible();
  }
  await press(page, "Start now");
  await press(black, "Berserk");
  await expect(white.locator(".player-bar[data-color=black]")).toContainText(/Berserk.*5:00/);
  await playMoves(white, black, "f3 e5 g4 Qh4#");
  await press(page, "End the tournament");
  await press(page.getByRole("dialog"), "End the tournament");
  await openTab(page, "Standings");
  await expect(page.locator("tbody tr").first().locator("th, .points")).toContainText(["Ada", "2"]);
  await checkPage(page, "tournament-arena");
});
