import type { Page } from "@playwright/test";
import {
  checkPage,
  clickMove,
  expect,
  expectPiece,
  PASSWORD,
  playMoves,
  sendCredentials,
  signUp,
  startGame,
  test,
  typeMove,
} from "./harness";

const NAME = "Wilhelmina";
const signInLink = (page: Page) => page.getByRole("banner").getByRole("link", { name: "Sign in" });

async function earnStars(page: Page) {
  await page.goto("/learn/rook?exercise=1");
  await expect(page.locator(".lesson-body")).toHaveAttribute("data-phase", "playing");
  await clickMove(page, "c2c7");
  await expect(page.locator(".lesson-success")).toBeVisible();
}

async function practise(page: Page) {
  await page.goto("/practice");
  await typeMove(page, "Na3");
  await expect(page.getByRole("log")).toContainText("a3");
  await expectPiece(page, "White", "knight a3");
}

async function expectNobody(page: Page) {
  await expect(page).toHaveURL("/");
  await expect(signInLink(page)).toBeVisible();
  await expect(page.getByRole("heading", { name: "Your move." })).toBeVisible();
  await expect(page.getByRole("link", { name: "My games" })).toHaveCount(0);
  await expect(page.getByRole("log")).toBeEmpty();
  await expect(page.locator("html")).toHaveAttribute("data-board", "glaze");
  expect(await page.content()).not.toContain(NAME);
  expect(await page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }])).toEqual([{}, {}]);
}

const exits: Record<string, (page: Page) => Promise<void>> = {
  "signing out": (page) => page.getByRole("button", { name: "Sign out", exact: true }).click(),
  "deleting the account": async (page) => {
    await page.getByRole("button", { name: "Delete my account" }).click();
    await page.keyboard.type(`${PASSWORD}\n`);
  },
};

for (const [exit, leave] of Object.entries(exits))
  test(`${exit} leaves nothing in any page, tab, history or storage`, async ({ page, context }) => {
    await earnStars(page);
    await signInLink(page).click();
    await page.getByRole("link", { name: "Create an account" }).click();
    await expect(page).toHaveTitle(/^Create an account/);
    await sendCredentials(page, NAME, PASSWORD);
    await page.getByRole("link", { name: NAME }).click();
    await expect(page.getByRole("heading", { name: NAME })).toBeVisible();
    const tab = await context.newPage();
    await practise(tab);
    await page.getByRole("link", { name: "Settings" }).click();
    await page.getByRole("radio", { name: "Walnut" }).check();

    await leave(page);
    await expectNobody(page);
    await expectNobody(tab);
    expect(await context.cookies()).toEqual([]);
    await page.goBack();
    await expectNobody(page);

    await page.goto("/learn");
    await expect(page.getByRole("link", { name: "Start the first lesson" })).toBeVisible();
    await page.goto("/practice");
    await expectPiece(page, "White", "knight b1");
  });

test("a tab with a half-written comment goes without asking", async ({ page, context }) => {
  await signUp(page, NAME);
  const tab = await context.newPage();
  tab.on("dialog", (question) => question.dismiss());
  await practise(tab);
  await tab.getByRole("button", { name: "Comment" }).click();
  await tab.getByRole("textbox", { name: "Comment" }).fill("My secret line");
  await page.goto("/settings");
  await page.getByRole("button", { name: "Sign out", exact: true }).click();
  await expectNobody(tab);
});

test("a browser that is signed out from another device forgets its person", async ({
  page,
  newPage,
  baseURL,
}) => {
  await signUp(page, NAME);
  await page.goto("/settings");
  await page.getByRole("radio", { name: "Walnut" }).check();
  const phone = await newPage({ baseURL });
  await expect(
    await phone.request.post("/app/sign-in", { data: { name: NAME, password: PASSWORD } }),
  ).toBeOK();
  await expect(await phone.request.post("/app/me/sign-out-everywhere")).toBeOK();
  await expectNobody(page);
});

test("a guest is told what is lost, and signs out", async ({ page }) => {
  await earnStars(page);
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByRole("dialog")).toContainText("3 lesson stars");
  await checkPage(page, "guest-sign-out");
  await page.getByRole("button", { name: "Sign out and delete" }).click();
  await expectNobody(page);
});

test("a guest's other tab stays where it is when they sign up", async ({ page, context }) => {
  await earnStars(page);
  const tab = await context.newPage();
  await tab.goto("/sign-up");
  await sendCredentials(tab, NAME, PASSWORD);
  await expect(page.getByRole("link", { name: NAME })).toBeVisible();
  await expect(page.locator(".lesson-success")).toBeVisible();
});

test("a guest who signs in takes along stars, the practice board and a game in play", async ({
  page,
  newPage,
  server,
}) => {
  server.run(["user", "add", NAME, "--password-stdin"], `${PASSWORD}\n`);
  await earnStars(page);
  await practise(page);
  const rival = await newPage();
  await startGame(page, rival);
  await playMoves(page, rival, "e4 e5");
  await signInLink(page).click();
  await sendCredentials(page, NAME, PASSWORD);
  await expect(page.getByRole("dialog")).toContainText(/1 game in play.*3 lesson stars/);
  await checkPage(page, "take-along");
  await page.getByRole("button", { name: "Take it along" }).click();

  await expect(rival.getByRole("link", { name: NAME })).toBeVisible();
  await playMoves(page, rival, "Nf3 Nc6");
  await page.goto("/learn");
  await expect(page.getByText(/^3 of \d+ stars$/)).toBeVisible();
  await page.goto("/practice");
  await expectPiece(page, "White", "knight a3");
});

test("a password can be shown", async ({ page }) => {
  await page.goto("/sign-in");
  await page.getByRole("button", { name: "Show" }).click();
  await expect(page.getByLabel("Password")).toHaveAttribute("type", "text");
  await page.getByRole("button", { name: "Hide" }).click();
  await expect(page.getByLabel("Password")).toHaveAttribute("type", "password");
});
