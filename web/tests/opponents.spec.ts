import { checkPage, clickMove, expect, expectPiece, moveButtons, test } from "./harness";

test("a game at a chosen rating begins with a chosen opening, and the next opponent follows the result", async ({
  page,
}) => {
  await page.goto("/computer");
  await page.getByRole("slider", { name: "Rating" }).fill("1350");
  await page.getByRole("checkbox", { name: "Keeps up with me" }).check();
  await page.getByRole("checkbox", { name: "Takes its time" }).uncheck();
  await page.getByRole("combobox", { name: "Opening" }).selectOption("Italian Game");
  await checkPage(page, "computer-rating");
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(moveButtons(page)).toHaveText(["e4", "e5", "Nf3", "Nc6", "Bc4", /./]);
  await expect(page.getByText("Computer 1350").first()).toBeVisible();

  await page.getByRole("button", { name: "Draw" }).click();
  await expect(page.getByText("Your opponent declined the draw.").first()).toBeVisible();
  await checkPage(page, "game-computer-draw");
  await page.getByRole("button", { name: "Resign" }).click();
  await page.getByRole("button", { name: "Yes, resign" }).click();
  await page.getByRole("link", { name: "New game" }).click();
  await expect(page.getByText("about 1150", { exact: true })).toBeVisible();
});

test("the practice board shows what people would play, and plays on against them", async ({ page }) => {
  await page.goto("/practice");
  await page.getByRole("button", { name: "What would people play here?" }).click();
  const people = page.getByRole("region", { name: "What would people play here?" });
  await people.getByRole("button", { name: /^e4 \d\d%$/ }).click();
  await expectPiece(page, "White", "pawn e4");
  await expect(people.getByRole("button").first()).toHaveText(/^e5 /);
  await people.getByRole("combobox").selectOption("2400");
  await expect(people.getByRole("button").first()).toHaveText(/^c5 /);
  await checkPage(page, "practice-people");

  await people.getByRole("link", { name: "Play on from here" }).click();
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(moveButtons(page)).toHaveText(["e4"]);
  await clickMove(page, "c7c5");
  await expect(moveButtons(page)).toHaveCount(3);
});
