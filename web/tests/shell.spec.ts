import { checkPage, expect, test } from "./harness";

test("the first page offers every way in and weighs under 120 KB", async ({ page }) => {
  const sizes: Promise<number>[] = [];
  page.on("requestfinished", (request) => sizes.push(request.sizes().then((size) => size.responseBodySize)));
  await page.goto("/", { waitUntil: "networkidle" });
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  console.log(`The first page took ${bytes} bytes in ${sizes.length} requests.`);
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThan(120_000);

  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Learn",
    "Practice",
    "Play the computer",
    "Play a friend",
    "Puzzles",
    "Coach",
  ]);
  await checkPage(page, "home");
});

test("links survive a reload and the Back button", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByText("Nobody has a rating yet.")).toBeVisible();
  await checkPage(page, "leaderboard-empty");
  await page.getByRole("link", { name: "Settings" }).click();
  await page.reload();
  await expect(page).toHaveTitle("Settings · Tabiya");
  await page.goBack();
  await expect(page).toHaveTitle("Leaderboard · Tabiya");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Your move." })).toBeVisible();
});

test("a link to nothing says so", async ({ page, guard }) => {
  await page.goto("/no/such/page");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
  await checkPage(page, "not-found");

  guard.allow(/status of 404/);
  for (const link of ["/game/missing1", "/invite/missing1", "/player/nobody"]) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(/no (such )?(game|invitation|challenge|player)/i);
    await expect(page.getByRole("link", { name: "Go to the home page" })).toBeVisible();
  }
  await checkPage(page, "failure");
});

test("a page that could not load can be tried again", async ({ page, guard }) => {
  guard.allow(/ERR_FAILED/);
  await page.route("/app/leaderboard", (route) => route.abort(), { times: 1 });
  await page.goto("/leaderboard");
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached.");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Nobody has a rating yet.")).toBeVisible();
});
