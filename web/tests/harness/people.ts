import { expect, type Page } from "@playwright/test";
import type { Challenge, GameSetup } from "../../src/generated";
import { moveButtons, typeMove } from "./board";
import { PASSWORD } from "./server";

/** Gives this browser an account, without the form. */
export async function signUp(page: Page, name: string): Promise<void> {
  await expect(await page.request.post("/app/sign-up", { data: { name, password: PASSWORD } })).toBeOK();
}

/** Seats two browsers at a new game, without the lobby. Whoever has no account plays as a guest. */
export async function startGame(white: Page, black: Page, terms: Partial<GameSetup> = {}): Promise<void> {
  const setup: GameSetup = {
    clock: null,
    rated: false,
    color: "white",
    variant: "standard",
    fen: null,
    ...terms,
  };
  for (const page of [white, black]) await expect(await page.request.post("/app/guest")).toBeOK();
  const answer = await white.request.post("/app/challenges", { data: { opponent: null, setup } });
  await expect(answer).toBeOK();
  const { id }: Challenge = await answer.json();
  await expect(await black.request.post(`/app/challenges/${id}/accept`)).toBeOK();
  await Promise.all([white, black].map((page) => page.goto(`/game/${id}`)));
}

/** Types moves for the two sides in turn, `first` beginning, each once both boards show the one before. */
export async function playMoves(first: Page, second: Page, moves: string): Promise<void> {
  for (const [index, san] of moves.split(" ").entries()) {
    const [mover, other] = index % 2 === 0 ? [first, second] : [second, first];
    await expect(mover).toHaveTitle(/^Your move/);
    await typeMove(mover, san);
    await expect(moveButtons(other).last()).toHaveText(san);
  }
}
