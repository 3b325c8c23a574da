import { button, checkPage, expect, goTo, PHONE, test } from "./harness";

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
  await goTo(page, "Leaderboard");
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

test("the menus work by keyboard and on a phone", async ({ page, newPage }) => {
  await page.goto("/practice/editor");
  const header = page.getByRole("banner");
  const [learn, analyse] = [
    header.getByRole("button", { name: "Learn" }),
    header.getByRole("button", { name: "Analyse" }),
  ];
  await analyse.press("Enter");
  await expect(header.locator("[aria-current]")).toHaveText("Set up a position");
  await checkPage(page, "menu");
  await page.keyboard.press("Shift+Tab");
  await expect(analyse).toHaveAttribute("aria-expanded", "false");
  for (const key of ["Enter", "Tab", "Escape"]) await page.keyboard.press(key);
  await expect(learn).toBeFocused();
  await expect(learn).toHaveAttribute("aria-expanded", "false");
  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL("/learn");
  await expect(page.getByRole("main")).toBeFocused();

  const phone = await newPage(PHONE);
  await phone.goto("/");
  await button(phone, "Menu").tap();
  for (const link of await phone.getByRole("navigation").getByRole("link").all())
    await expect(link).toBeInViewport({ ratio: 1 });
  await checkPage(phone, "menu-phone");
  await phone.keyboard.press("Escape");
  await goTo(phone, "Leaderboard");
  await expect(phone.getByRole("navigation")).toBeHidden();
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

  guard.allow(/status of 401/);
  await page.goto("/classes/missing1/homework");
  await page.getByRole("alert").getByRole("link", { name: "Sign in" }).click();
  await expect(page).toHaveURL("/sign-in?next=%2Fclasses%2Fmissing1%2Fhomework");
});

test("a page that could not load can be tried again", async ({ page, guard }) => {
  guard.allow(/ERR_FAILED/);
  await page.route("/app/leaderboard", (route) => route.abort(), { times: 1 });
  await page.goto("/leaderboard");
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached.");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Nobody has a rating yet.")).toBeVisible();
});
