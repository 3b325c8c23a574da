import { expect, type Page } from "@playwright/test";
import type { Challenge, GameSetup } from "../../src/generated";
import { moveButtons, typeMove } from "./board";
import { PASSWORD } from "./server";

/** Gives this browser an account, without the form. */
export async function signUp(page: Page, name: string): Promise<void> {
  await expect(await page.request.post("/app/sign-up", { data: { name, password: PASSWORD } })).toBeOK();
}

/** Fills in and sends the form of the sign-in or sign-up page. */
export async function sendCredentials(page: Page, name: string, password: string): Promise<void> {
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.getByLabel("Password").fill(password);
  await page.getByLabel("Password").press("Enter");
}

export function gameSetup(terms: Partial<GameSetup> = {}): GameSetup {
  return { clock: null, rated: false, color: "white", variant: "standard", fen: null, ...terms };
}

/** Makes a challenge, or without an opponent an invitation, and returns its id. */
export async function invite(page: Page, terms: Partial<GameSetup> = {}, opponent?: string): Promise<string> {
  await expect(await page.request.post("/app/guest")).toBeOK();
  const answer = await page.request.post("/app/challenges", { data: { opponent, setup: gameSetup(terms) } });
  await expect(answer).toBeOK();
  const { id }: Challenge = await answer.json();
  return id;
}

export async function accept(page: Page, challenge: string): Promise<void> {
  await expect(await page.request.post("/app/guest")).toBeOK();
  await expect(await page.request.post(`/app/challenges/${challenge}/accept`)).toBeOK();
}

/** Seats two browsers at a new game, without the lobby. Whoever has no account plays as a guest. */
export async function startGame(white: Page, black: Page, terms: Partial<GameSetup> = {}): Promise<void> {
  const id = await invite(white, terms);
  await accept(black, id);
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
