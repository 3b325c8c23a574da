import type { Page } from "@playwright/test";
import { expect, playMoves, signUp, startGame, test } from "./harness";

const result = (page: Page) => page.getByRole("region", { name: "Result" });

test("resigning against a bare king is a draw, and the card says why", async ({ page: white, newPage }) => {
  const black = await newPage();
  await startGame(white, black, { fen: "4k3/8/8/8/8/8/8/3QK3 w - - 0 1" });
  await playMoves(white, black, "Qd2 Kf7");
  await white.getByRole("button", { name: "Resign" }).click();
  await white.getByRole("button", { name: "Yes, resign" }).press("Enter");
  await expect(result(black)).toContainText("½–½One side resigned, but the other could not have mated.");
});

test("the end card shows the rating that the player has, after a game that overlapped another", async ({
  page: ada,
  newPage,
}) => {
  const bo = await newPage();
  await Promise.all([signUp(ada, "Ada"), signUp(bo, "Bob")]);
  await startGame(ada, bo, { clock: "30+0", rated: true });
  const first = ada.url();
  await startGame(ada, bo, { clock: "30+0", rated: true });
  await playMoves(ada, bo, "f3 e5 g4 Qh4#");
  await Promise.all([ada.goto(first), bo.goto(first)]);
  await playMoves(ada, bo, "f3 e5 g4 Qh4#");
  const { ratings } = await (await bo.request.get("/app/users/Bob")).json();
  await expect(result(bo).locator("strong").first()).toHaveText(String(ratings[0].rating));
});
