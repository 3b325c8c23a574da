import type { Page, Route } from "@playwright/test";
import type { ChapterView } from "../src/generated";
import { checkPage, clickMove, dragMove, expect, expectPiece, PASSWORD, test, typeMove } from "./harness";

const body = (page: Page) => page.locator(".lesson-body");
const ready = (page: Page) => expect(body(page)).toHaveAttribute("data-phase", "playing");
const rating = (page: Page) => page.locator(".lesson-success").getByRole("img");

async function open(page: Page, stage: string, exercise: number) {
  await page.goto(`/learn/${stage}?exercise=${exercise}`);
  await ready(page);
}

test("a piece or a special move is shown, and then tried", async ({ page }) => {
  await page.goto("/learn");
  await expectPiece(page, "White", "rook d4");
  await checkPage(page, "learn");
  await page.getByRole("radio", { name: "En passant" }).check();
  await expectPiece(page, "Black", "pawn d7");
  // The tests ask for reduced motion, so the animation waits to be started.
  await page.getByRole("button", { name: "Play the animation" }).click();
  await expectPiece(page, "White", "pawn d6");

  await page.getByRole("link", { name: "Try it yourself" }).click();
  await ready(page);
  await clickMove(page, "c5d6");
  await expect(body(page)).toContainText("Caught in passing!");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Learn chess" })).toBeVisible();
});

test("stars are collected by click and drag, and progress survives a reload", async ({ page }) => {
  await page.goto("/learn");
  await page.getByRole("link", { name: "Start the first lesson" }).click();
  await expect(page.getByRole("heading", { name: "The rook", level: 2 })).toBeVisible();
  await checkPage(page, "lesson-demo");
  await page.getByRole("link", { name: "Try it yourself" }).click();
  await ready(page);
  await clickMove(page, "c2c7");
  await expect(rating(page)).toHaveAccessibleName("3 of 3 stars");

  await page.getByRole("link", { name: "Next exercise" }).click();
  await expect(page.locator(".board-star")).toHaveCount(2);
  await checkPage(page, "lesson-stars");
  for (const [move, left] of [
    ["b2g2", 2],
    ["g2g6", 1],
    ["g6b6", 0],
  ] as const) {
    await ready(page);
    await dragMove(page, move);
    await expectPiece(page, "White", `rook ${move.slice(2)}`);
    await expect(page.locator(".board-star")).toHaveCount(left);
  }
  await expect(body(page)).toContainText("You took 3 moves. Do it in 2");
  await checkPage(page, "lesson-solved");

  await page.goto("/learn");
  await expect(page.getByText(/^5 of \d+ stars$/)).toBeVisible();
  await page.getByRole("link", { name: "Continue: The rook" }).click();
  await expect(page).toHaveURL(/exercise=3$/);
});

test("a whole stage is played by keyboard, and spoken", async ({ page }) => {
  await page.goto("/learn/skewer");
  await expect(page.getByRole("link", { name: "Try it yourself" })).toBeFocused();
  await page.keyboard.press("Enter");
  await ready(page);
  await page.keyboard.press("m");
  for (const moves of ["Re1 Rxe8", "Bg2 Bxa8", "Rh7 Rxa7", "Qc8 Qxc1"]) {
    await expect(page.getByRole("textbox", { name: "Type a move" })).toBeFocused();
    for (const move of moves.split(" ")) {
      await page.keyboard.type(move);
      await page.keyboard.press("Enter");
    }
    await expect(page.getByRole("link", { name: /^Next/ })).toBeFocused();
    await expect(page.getByRole("log")).toContainText("takes");
    await page.keyboard.press("Enter");
  }
  await expect(page).toHaveURL(/\/learn\/discovered-attack$/);
});

test("an illegal move gets its reason, and a bad one its refutation", async ({ page }) => {
  await open(page, "castling", 4);
  await clickMove(page, "e1g1");
  await expect(body(page).getByRole("status")).toContainText("bishop on a6");
  await expect(page.locator("cg-board .mark-bad:visible").first()).toBeVisible();
  await typeMove(page, "O-O-O");
  await expect(rating(page)).toHaveAccessibleName("3 of 3 stars");

  await open(page, "protection", 1);
  await clickMove(page, "c4b5");
  await expect(body(page)).toContainText("Black captures your bishop");
  await expectPiece(page, "Black", "pawn b5");
  await checkPage(page, "lesson-failed");
  await page.getByRole("button", { name: "Try again" }).click();
  await expectPiece(page, "White", "bishop c4");
  await clickMove(page, "c4e6");
  await expect(rating(page)).toHaveAccessibleName("2 of 3 stars");
});

test("the answer to a move from before Start again is dropped", async ({ page }) => {
  await open(page, "rook", 1);
  const held = new Promise<Route>((hold) => page.route(/\/move$/, hold, { times: 1 }));
  await clickMove(page, "c2c7");
  await expectPiece(page, "White", "rook c7");
  const request = await held;
  await page.getByRole("button", { name: "Start again" }).click();
  await Promise.all([
    page.waitForEvent("requestfinished", (done) => done === request.request()),
    request.continue(),
  ]);
  await typeMove(page, "Rc3");
  await expectPiece(page, "White", "rook c3");
  await ready(page);
  await expect(rating(page)).toHaveCount(0);
});

test("hints give words and then a move, and a pawn may become a knight", async ({ page }) => {
  await open(page, "promotion", 4);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(body(page)).toContainText("Which piece would give check from e8?");
  await page.getByRole("button", { name: "Show a move" }).click();
  await expect(body(page)).toContainText("Try pawn e8 promotes to knight, check.");
  await checkPage(page, "lesson-hint");
  await clickMove(page, "e7e8");
  await page.getByRole("button", { name: "Promote to knight" }).click();
  await expect(body(page)).toContainText("1 move made");
  await clickMove(page, "e8c7");
  await expect(body(page)).toContainText("You win 11 points.");
});

test("the computer defends a lone king until it is mated", async ({ page }) => {
  await open(page, "basic-mates", 1);
  await page.getByRole("button", { name: "Hint" }).click();
  while ((await body(page).getAttribute("data-phase")) === "playing") {
    const answer = page.waitForResponse(/\/suggestion$/);
    await page.getByRole("button", { name: "Show a move" }).click();
    const judged = page.waitForResponse(/\/move$/);
    await typeMove(page, (await (await answer).json()).san);
    await judged;
    await expect(body(page)).not.toHaveAttribute("data-phase", "waiting");
  }
  await expect(body(page)).toContainText("Checkmate!");
});

test("progress follows an account to another browser, and leaves with it", async ({
  page,
  newPage,
  baseURL,
}) => {
  const credentials = { data: { name: "Pupil", password: PASSWORD } };
  await open(page, "knight", 1);
  await clickMove(page, "g1f3");
  await expect(rating(page)).toBeVisible();
  await expect(await page.request.post("/app/sign-up", credentials)).toBeOK();

  const other = await newPage({ baseURL });
  await expect(await other.request.post("/app/sign-in", credentials)).toBeOK();
  await other.goto("/learn");
  await expect(other.getByText(/^3 of \d+ stars$/)).toBeVisible();

  await page.context().clearCookies();
  await page.goto("/learn");
  await expect(page.getByRole("link", { name: "Start the first lesson" })).toBeVisible();
});

test("every stage opens, and an unknown one says so", async ({ page, guard }) => {
  const chapters: ChapterView[] = await (await page.request.get("/app/lessons")).json();
  await page.goto("/learn");
  for (const { id, title } of chapters.flatMap((chapter) => chapter.stages)) {
    await page.locator(`.stage-card[href="/learn/${id}"]`).click();
    await expect(page.getByRole("heading", { name: title, level: 1 })).toBeAttached();
    await page.goBack();
  }
  guard.allow(/status of 404/);
  await page.goto("/learn/juggling");
  await expect(page.getByRole("alert")).toContainText("no such lesson");
});
