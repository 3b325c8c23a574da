import { checkPage, expect, PASSWORD, playMoves, sendCredentials, signUp, startGame, test } from "./harness";

test("a guest signs up, keeps their games, and finds their settings in another browser", async ({
  page,
  newPage,
  guard,
}) => {
  const other = await newPage();
  await startGame(page, other);
  await playMoves(page, other, "f3 e5 g4 Qh4#");
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByRole("link", { name: "Sign up to keep these games" }).click();
  await expect(page).toHaveTitle(/^Create an account/);
  await checkPage(page, "sign-up");
  await sendCredentials(page, "Noor", PASSWORD);
  await page.getByRole("link", { name: "Noor" }).click();
  await expect(page.locator(".past-games li")).toHaveCount(1);

  await page.getByRole("link", { name: "Settings" }).click();
  await Promise.all([
    page.waitForResponse("/app/me/values/board"),
    page.getByRole("radio", { name: "Walnut" }).check(),
  ]);

  await other.goto("/settings");
  await other.getByRole("banner").getByRole("link", { name: "Sign in" }).click();
  guard.allow(/status of 40[13]/);
  await sendCredentials(other, "Noor", "not the password");
  await expect(other.getByRole("alert")).toContainText(/password/);
  await checkPage(other, "sign-in");
  await sendCredentials(other, "Noor", PASSWORD);
  await other.getByRole("button", { name: "Delete it" }).click();
  await expect(other.getByRole("radio", { name: "Walnut" })).toBeChecked();
  await expect(other.locator("html")).toHaveAttribute("data-board", "walnut");
});

test("an account makes a token, changes its password and deletes itself", async ({ page }) => {
  await signUp(page, "Omar");
  await page.goto("/settings");
  const dialog = page.getByRole("dialog");
  const expectTokens = async (labels: string[]) => {
    await expect(page.locator(".tokens")).toHaveAttribute("aria-busy", "false");
    await expect(page.locator(".tokens strong")).toHaveText(labels);
  };
  for (const label of ["My laptop", "My bot"]) {
    await page.getByRole("button", { name: "Make a token" }).click();
    await page.keyboard.type(`${label}\n`);
    await expect(dialog.getByRole("textbox", { name: "Your new token" })).toHaveValue(/^\S{20,}$/);
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
  }
  await expectTokens(["My laptop", "My bot"]);
  await checkPage(page, "settings");
  await page.getByRole("button", { name: "Revoke My laptop" }).click();
  await expectTokens(["My bot"]);

  await page.getByRole("button", { name: "Change password" }).click();
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another long one");
  await dialog.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("Your password is changed.")).toBeVisible();
  await expectTokens([]);

  await page.getByRole("button", { name: "Sign out", exact: true }).click();
  await page.getByRole("banner").getByRole("link", { name: "Sign in" }).click();
  await sendCredentials(page, "Omar", "another long one");
  await expect(page.getByRole("link", { name: "Omar" })).toBeVisible();
  await page.getByRole("link", { name: "Settings" }).click();
  await expectTokens([]);
  await page.getByRole("button", { name: "Delete my account" }).click();
  await page.keyboard.type("another long one\n");
  await expect(page.getByRole("banner").getByRole("link", { name: "Sign in" })).toBeVisible();
  expect((await page.request.get("/app/users/Omar")).status()).toBe(404);
});

test("the administrator resets a password, suspends an account and turns guests away", async ({
  page,
  newPage,
  server,
}) => {
  server.run(["user", "add", "Teacher", "--admin", "--password-stdin"], `${PASSWORD}\n`);
  const pupil = await newPage();
  await signUp(pupil, "Pia");
  await page.goto("/sign-in?next=/admin");
  await sendCredentials(page, "Teacher", PASSWORD);

  const pia = page.getByRole("listitem").filter({ hasText: "Pia" });
  await pia.getByRole("button", { name: "Suspend" }).click();
  await expect(page.getByRole("dialog")).toContainText("resigns their games");
  await page.getByRole("dialog").getByRole("button", { name: "Suspend" }).click();
  await expect(pia).toContainText("Suspended");
  await checkPage(page, "admin");
  await pia.getByRole("button", { name: "Restore" }).click();
  await pia.getByRole("button", { name: "Set password" }).click();
  await page.keyboard.type("a fresh start\n");
  await expect(page.getByText("Pia has a new password.")).toBeVisible();
  await Promise.all([
    page.waitForResponse("/app/admin/settings"),
    page.getByRole("checkbox", { name: "Guests" }).uncheck(),
  ]);

  await pupil.goto("/computer");
  await pupil.getByRole("button", { name: "Start the game" }).click();
  await expect(pupil.getByText("This site needs an account to play.")).toBeVisible();
  await sendCredentials(pupil, "Pia", "a fresh start");
  await expect(pupil).toHaveURL("/computer");
  await pupil.goto("/admin");
  await expect(pupil.getByText("This page is for the site's administrator.")).toBeVisible();
});
