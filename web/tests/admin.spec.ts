import type { Page } from "@playwright/test";
import {
  clickMove,
  expect,
  PASSWORD,
  playMoves,
  press,
  sendCredentials,
  signUp,
  startGame,
  test,
} from "./harness";

test.beforeEach(async ({ page, server }) => {
  server.run(["user", "add", "Teacher", "--admin", "--password-stdin"], `${PASSWORD}\n`);
  await expect(
    await page.request.post("/app/sign-in", { data: { name: "Teacher", password: PASSWORD } }),
  ).toBeOK();
});

async function allow(admin: Page, registration: boolean, guests: boolean) {
  await expect(
    await admin.request.put("/app/admin/settings", { data: { registration, guests, chat: true } }),
  ).toBeOK();
}

test("a stale page changes only the switch that was clicked", async ({ page }) => {
  await page.goto("/admin", { waitUntil: "networkidle" });
  await allow(page, false, true);
  await page.getByRole("checkbox", { name: "Chat" }).uncheck();
  await expect(page.getByRole("checkbox", { name: "New accounts" })).not.toBeChecked();
  const { settings } = await (await page.request.get("/app/session")).json();
  expect(settings).toEqual({ registration: false, guests: true, chat: false });
});

test("the page fits a phone, whatever the names", async ({ page, server }) => {
  const name = "W".repeat(20);
  server.run(["user", "add", name, "--admin"]);
  await expect(
    await page.request.post(`/app/admin/users/${name}/suspension`, { data: { suspended: true } }),
  ).toBeOK();
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("/admin");
  await expect(page.getByRole("link", { name })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await press(page, "Set password");
  expect(await page.getByRole("dialog").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("the last administrator cannot delete their account", async ({ page, guard }) => {
  guard.allow(/status of 4\d\d/);
  await page.goto("/settings");
  await press(page, "Delete my account");
  await page.keyboard.type(`${PASSWORD}\n`);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("administrator");
  await expect(await page.request.get("/app/admin/users")).toBeOK();
});

test("with guests off no page says that no account is needed", async ({ page, newPage, baseURL }) => {
  await allow(page, true, false);
  const visitor = await newPage({ baseURL });
  await visitor.goto("/");
  await expect(visitor.locator(".home-heading")).toContainText("Sign in to play");
  await expect(visitor.locator(".home-heading")).not.toContainText("no account");
  await visitor.goto("/learn/rook?exercise=1");
  await expect(visitor.locator(".lesson-body")).toHaveAttribute("data-phase", "playing");
  await clickMove(visitor, "c2c7");
  await expect(visitor.getByText("Sign in to earn stars")).toBeVisible();
});

test("a private site shows visitors only its sign-in page", async ({ page, newPage, baseURL, guard }) => {
  const [pupil, visitor] = [await newPage({ baseURL }), await newPage({ baseURL })];
  await signUp(pupil, "Pia");
  await visitor.goto("/player/Pia", { waitUntil: "networkidle" });
  // The line that is cut may try once more, and the page may refresh, before it knows why.
  guard.allow(/WebSocket connection|status of 401/);
  await allow(page, false, false);
  await expect(visitor.getByText("This site is only for those who have an account.")).toBeVisible();
  await expect(visitor.locator("body")).not.toContainText(/Pia|Leaderboard|Reconnecting/);

  await visitor.goto("/leaderboard");
  await sendCredentials(visitor, "Pia", PASSWORD);
  await expect(visitor.getByRole("heading", { name: "Leaderboard" })).toBeVisible();
});

test("a guest finishes a game on a site that has closed, also after a reload", async ({
  page,
  newPage,
  baseURL,
  guard,
}) => {
  const [white, black] = [await newPage({ baseURL }), await newPage({ baseURL })];
  await startGame(white, black);
  await playMoves(white, black, "f3 e5");
  guard.allow(/WebSocket connection|status of 401/);
  await allow(page, false, false);
  await white.reload();
  await playMoves(white, black, "g4 Qh4#");
});
