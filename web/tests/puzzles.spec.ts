import type { APIRequestContext, Page } from "@playwright/test";
import type { PuzzleSolution, PuzzleView } from "../src/generated";
import { checkPage, expect, moveButtons, test, typeMove } from "./harness";

async function myTurn(page: Page): Promise<void> {
  await expect(page.locator(".task-body[data-turn=solver]")).toBeVisible();
}

/** The solver's moves, as somebody else looks them up. */
async function solution(request: APIRequestContext, id: string | null): Promise<string[]> {
  const { moves }: PuzzleSolution = await (await request.post(`/app/puzzles/${id}/solution`)).json();
  return moves.filter((_, ply) => ply % 2 === 0).map(({ san }) => san);
}

test("a visitor solves a puzzle, fails the next, reviews it and makes a timed run", async ({
  page,
  request,
}) => {
  await page.goto("/puzzles/themes");
  await checkPage(page, "puzzle-themes");
  await page.getByRole("link", { name: /^Fork/ }).click();
  await expect(page).toHaveURL(/theme=fork&id=/);
  await myTurn(page);
  await checkPage(page, "puzzle");

  const id = new URL(page.url()).searchParams.get("id");
  await request.post("/app/guest");
  const moves = await solution(request, id);
  await typeMove(page, "Ka9");
  await expect(page.getByText("Not a legal move")).toBeVisible();
  // None of them waits for the answer to the last.
  for (const san of moves) await typeMove(page, san);
  await expect(page.getByText("Right at the first try.")).toBeVisible();
  await expect(moveButtons(page)).toHaveCount(2 * moves.length);
  await expect(page.locator(".puzzle-rating .good")).toHaveText(/^\+\d+$/);
  await checkPage(page, "puzzle-solved");

  await page.keyboard.press("Enter");
  await myTurn(page);
  expect(page.url()).not.toContain(`id=${id}`);
  const failed = new URL(page.url()).searchParams.get("id");
  await page.getByRole("button", { name: "Solution" }).click();
  await expect(page.locator(".puzzle-rating .bad")).toHaveText(/^−\d+$/);

  await page.goBack();
  await expect(page.getByText("You have tried this one before")).toBeVisible();
  await myTurn(page);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".board .mark-hint:visible")).toHaveCount(1);

  await page.getByRole("link", { name: "Failed puzzles" }).click();
  await expect(page.getByText("2 puzzles are left.")).toBeVisible();
  await myTurn(page);
  await checkPage(page, "puzzle-review");
  for (const san of await solution(request, failed)) await typeMove(page, san);
  await page.getByRole("button", { name: "Next puzzle" }).click();
  await expect(page.getByText("1 puzzle is left.")).toBeVisible();

  await page.getByRole("link", { name: "Timed run" }).click();
  await page.getByRole("button", { name: "Start a run" }).click();
  await myTurn(page);
  const first = await page.locator(".task-body").getAttribute("data-puzzle");
  for (const san of await solution(request, first)) await typeMove(page, san);
  await expect(page.getByText("Puzzle 1: solved")).toBeAttached();
  await page.reload();
  await myTurn(page);
  await checkPage(page, "puzzle-run");
  for (const done of [1, 2, 3]) {
    await myTurn(page);
    const current = await page.locator(".task-body").getAttribute("data-puzzle");
    const [right] = await solution(request, current);
    const { legal }: PuzzleView = await (await request.get(`/app/puzzles/${current}`)).json();
    await typeMove(page, legal.find(({ san }) => san !== right && !san.endsWith("#"))?.san ?? "");
    await expect(page.locator(".run-results li")).toHaveCount(done + 1);
  }
  await expect(page.getByRole("heading", { name: "You solved 1 puzzle" })).toBeVisible();
  await checkPage(page, "puzzle-run-over");
});
