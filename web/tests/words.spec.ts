import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { accept, checkOnPhone, expect, invite, PASSWORD, signUp, test } from "./harness";

/** Not words of the interface: commands, notation, codes, and the names of openings and languages, which are data. */
const VERBATIM = "code, textarea, noscript, abbr, .opening, option:is([value=de], [value=en])";

/** With a real language here, the same tour is for looking at its pages on a phone. */
const { TOUR } = process.env;

test.beforeEach(({ context, baseURL }) =>
  context.addCookies([{ name: "lang", value: TOUR ?? "en-XA", url: baseURL }]),
);

/** The pseudo-language accents every letter, so a plain word is in no catalogue. Moves and these tests' names hold a digit. */
async function expectNoPlainWord(page: Page): Promise<void> {
  await expect(page.locator("main > *").first()).toBeAttached();
  await expect(page.locator(".state.loading")).toHaveCount(0);
  const texts = await page.evaluate((verbatim) => {
    const elements = [...document.querySelectorAll("title, body *")];
    const labels = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
    return elements
      .filter((element) => !element.closest(verbatim))
      .flatMap((element) => [
        ...labels.map((name) => element.getAttribute(name) ?? ""),
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      ]);
  }, VERBATIM);
  // The browser writes dates and "in 3 days" itself.
  const own = texts.map((text) => text.replace(/\w{3} \d+, \d{4}|in \d+ (minute|hour|day)s?/g, ""));
  const plain = own.filter((text) => /(?<![\p{L}\d])[a-z]{2,}(?![\p{L}\d])/iu.test(text));
  expect.soft(plain, page.url()).toEqual([]);
  expect(texts.join()).toMatch(/[áéíóú]/);
}

async function visit(page: Page, link: string, shown = "main > *"): Promise<void> {
  await page.goto(link);
  await see(page, shown);
}

async function see(page: Page, selector: string): Promise<void> {
  await expect(page.locator(selector).first()).toBeAttached();
  await (TOUR ? checkOnPhone(page, TOUR) : expectNoPlainWord(page));
}

async function openDialogs(page: Page, buttons: string): Promise<void> {
  await expect(page.locator(buttons).first()).toBeVisible();
  for (const button of await page.locator(buttons).all()) {
    await button.press("Enter");
    await see(page, "dialog");
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
  }
}

async function type(page: Page, move: string): Promise<void> {
  await page.locator(".move-input input").fill(move);
  await page.keyboard.press("Enter");
}

test("no page that needs no id has a word in its code", async ({ page, server }) => {
  server.run(["user", "add", "Ada1", "--admin", "--password-stdin"], `${PASSWORD}\n`);
  server.run(["user", "add", "Bo2", "--password-stdin"], `${PASSWORD}\n`);
  await visit(page, "/settings");
  await page.request.post("/app/sign-in", { data: { name: "Ada1", password: PASSWORD } });
  const routes = readFileSync(new URL("../src/app/routes.ts", import.meta.url), "utf8");
  const links = new Set(Array.from(routes.matchAll(/path: "([^":]*)"/g), ([, link = ""]) => link));
  expect(links.size).toBeGreaterThan(12);
  for (const link of [...links, "/no/such/page"]) await visit(page, link);

  for (const [link, buttons] of [
    ["/online", ".lobby-ways button"],
    ["/coach", ".page-heading button"],
    ["/admin", ".list .row > button:nth-child(n + 2)"],
    ["/settings", ".section-heading button, .list li:nth-child(2n + 3) button"],
  ] as const) {
    await page.goto(link);
    await openDialogs(page, buttons);
  }
});

test("nor has a lesson, a puzzle or the practice board", async ({ page }) => {
  await visit(page, "/learn/rook");
  await visit(page, "/learn/rook?exercise=1", "#announcements p");
  await type(page, "Rd3");
  await see(page, ".notice.bad");
  await type(page, "Rc7");
  await see(page, ".lesson-success");

  await visit(page, "/puzzles", "[data-turn=solver]");
  await page.keyboard.press("h");
  await see(page, ".mark-hint");
  await page.locator(".task-actions button").last().click();
  await see(page, ".theme-chips");

  await visit(page, "/practice", ".practice[aria-busy=false]");
  for (const move of ["e4", "d5", "exd5", "Ke5"]) await type(page, move);
  await page.locator(".engine .switch").click();
  await see(page, ".engine-lines button");
  await openDialogs(page, ".practice-tools button:not(:first-child), .move-bar button:not([aria-pressed])");
});

test("nor has a game, from its invitation to its drill", async ({ page, newPage }) => {
  const black = await newPage();
  await signUp(page, "Ada1");
  await signUp(black, "Bo2");
  await visit(page, `/invite/${await invite(black, {}, "Ada1")}`);
  const id = await invite(page, { clock: "30+0", rated: true });
  await visit(page, `/invite/${id}`);
  await accept(black, id);
  await black.goto(`/game/${id}`);
  await visit(page, `/game/${id}`, ".game-actions");
  for (const [ply, move] of "e4 e5 Nf3 Nc6 g3 Qh4 d3".split(" ").entries()) {
    const mover = ply % 2 === 0 ? page : black;
    await expect(mover.locator(".move-list button")).toHaveCount(ply);
    await type(mover, move);
  }
  await black.getByRole("button", { name: "Offer draw" }).click();
  await page.locator(".chat > button").click();
  await see(page, ".game-status .primary");
  await page.locator(".game-actions button").last().click();
  await see(page, ".confirming");
  await page.locator(".confirming .destructive").click();
  await see(page, ".end-card");

  await visit(page, `/game/${id}/review`, ".chances");
  await page.keyboard.press("n");
  await see(page, ".review-line");
  for (const link of ["/coach", "/player/Ada1", "/leaderboard"]) await visit(page, link);
  await visit(page, "/coach/drills", ".task-prompt");
  await page.locator(".task-actions button").click();
  await see(page, ".drill-explanation");
});

test("nor has a tournament", async ({ page }) => {
  await signUp(page, "Ada1");
  await visit(page, "/tournaments/new", "textarea");
  await page.locator("textarea").fill("Bo2\nCy3\nDi4");
  await page.locator("form .primary").click();
  await see(page, ".event-players li");
  const link = page.url();
  await page.locator("section .primary").press("Enter");
  await openDialogs(page, ".event-boards .icon");
  await visit(page, `${link}?tab=standings`, ".event-table");
  await openDialogs(page, ".event-table button");
  for (const part of ["projector", "print", "print?sheet=slips", "print?sheet=certificates"])
    await visit(page, `${link}/${part}`);
});

test("nor has a class", async ({ page, server }) => {
  server.run(["user", "add", "Ada1", "--admin", "--password-stdin"], `${PASSWORD}\n`);
  await page.request.post("/app/sign-in", { data: { name: "Ada1", password: PASSWORD } });
  const { id } = await (await page.request.post("/app/classes", { data: { name: "5b" } })).json();
  await page.request.post(`/app/classes/${id}/pupils`, { data: { names: ["李明", "王芳"] } });
  for (const part of ["pupils", "lesson", "lesson/wall", "homework", "mistakes", "settings"])
    await visit(page, `/classes/${id}/${part}`);
  await visit(page, "/homework/new");
});
