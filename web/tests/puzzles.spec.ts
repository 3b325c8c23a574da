import type { Page } from "@playwright/test";
import type { PuzzleSolution } from "../src/generated";
import { checkPage, expect, moveButtons, test, typeMove } from "./harness";

async function myTurn(page: Page): Promise<void> {
  await expect(page.locator(".task-body[data-turn=solver]")).toBeVisible();
}

test("a visitor solves a puzzle of a theme and gains rating, then gives up on the next", async ({
  page,
  request,
}) => {
  await page.goto("/puzzles/themes");
  await checkPage(page, "puzzle-themes");
  await page.getByRole("link", { name: /^Fork/ }).click();
  await expect(page).toHaveURL(/theme=fork&id=/);
  await myTurn(page);
  await checkPage(page, "puzzle");

  // Somebody else looks the solution up.
  const id = new URL(page.url()).searchParams.get("id");
  await request.post("/app/guest");
  const { moves }: PuzzleSolution = await (await request.post(`/app/puzzles/${id}/solution`)).json();
  await typeMove(page, "Ka9");
  await expect(page.getByText("Not a legal move")).toBeVisible();
  // None of them waits for the answer to the last.
  for (const { san } of moves.filter((_, ply) => ply % 2 === 0)) await typeMove(page, san);
  await expect(page.getByText("Right at the first try.")).toBeVisible();
  await expect(moveButtons(page)).toHaveCount(moves.length + 1);
  await expect(page.locator(".puzzle-rating .good")).toHaveText(/^\+\d+$/);
  await checkPage(page, "puzzle-solved");

  await page.keyboard.press("Enter");
  await myTurn(page);
  expect(page.url()).not.toContain(`id=${id}`);
  await page.getByRole("button", { name: "Solution" }).click();
  await expect(page.locator(".puzzle-rating .bad")).toHaveText(/^−\d+$/);

  await page.goBack();
  await expect(page.getByText("You have tried this one before")).toBeVisible();
  await myTurn(page);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".board .mark-hint:visible")).toHaveCount(1);
});
