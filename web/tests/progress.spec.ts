import type { Page } from "@playwright/test";
import { clickMove, expect, PASSWORD, signUp, test } from "./harness";

const rating = (page: Page) => page.locator(".lesson-success").getByRole("img");
const ready = (page: Page) => expect(page.locator(".lesson-body")).toHaveAttribute("data-phase", "playing");

async function open(page: Page, stage: string) {
  await page.goto(`/learn/${stage}?exercise=1`);
  await ready(page);
}

test("two tabs add up their stars", async ({ page, context }) => {
  const second = await context.newPage();
  await open(page, "rook");
  await open(second, "knight");
  await clickMove(page, "c2c7");
  await expect(rating(page)).toBeVisible();
  await clickMove(second, "g1f3");
  await expect(rating(second)).toBeVisible();
  await page.goto("/learn");
  await expect(page.getByText(/^6 of \d+ stars$/)).toBeVisible();
});

test("a hint costs its star after a restart and a reload too", async ({ page }) => {
  await open(page, "rook");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByRole("button", { name: "Show a move" })).toBeVisible();
  await page.getByRole("button", { name: "Start again" }).click();
  await open(page, "rook");
  await clickMove(page, "c2c7");
  await expect(rating(page)).toHaveAccessibleName("2 of 3 stars");
});

test("stars and settings that the first release left in the browser go to the server", async ({ page }) => {
  await page.goto("/healthz");
  await page.evaluate(() => {
    localStorage.setItem("tabiya.lessons", '{"version":1,"scores":{"rook":[3,0,2]}}');
    localStorage.setItem("tabiya.preferences", '{"board":"moss"}');
  });
  await page.goto("/learn");
  await expect(page.getByText(/^5 of \d+ stars$/)).toBeVisible();
  const kept = async (path: string) => (await page.request.get(path)).json();
  expect(await kept("/app/me/lessons")).toEqual({ scores: { rook: [3, 0, 2] } });
  await expect.poll(() => kept("/app/me/values")).toEqual({ board: "moss" });
  expect(await page.evaluate(() => localStorage.getItem("tabiya.lessons"))).toBeNull();
});

test("a second device changes only the setting that was clicked", async ({ page, newPage, baseURL }) => {
  await signUp(page, "Noor");
  const phone = await newPage({ baseURL });
  await expect(
    await phone.request.post("/app/sign-in", { data: { name: "Noor", password: PASSWORD } }),
  ).toBeOK();
  const change = async (device: Page, label: string) => {
    const saved = device.waitForResponse((answer) => answer.request().method() === "PUT");
    await device.getByRole("checkbox", { name: label }).uncheck();
    await saved;
  };
  for (const device of [page, phone]) await device.goto("/settings", { waitUntil: "networkidle" });
  await change(page, "Coordinates");
  await change(page, "Claim draws for me");
  await change(phone, "Premoves");
  await change(phone, "Accept challenges");
  await page.reload();
  for (const name of ["Premoves", "Coordinates", "Claim draws for me", "Accept challenges"])
    await expect(page.getByRole("checkbox", { name })).not.toBeChecked();
});

test("on a small phone the task and the way on are in view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("/learn/rook");
  const tryIt = page.getByRole("link", { name: "Try it yourself" });
  await expect(tryIt).toBeInViewport({ ratio: 1 });
  await tryIt.click();
  await ready(page);
  await expect(page.getByRole("button", { name: "Hint" })).toBeInViewport({ ratio: 1 });
  await clickMove(page, "c2c7");
  await expect(rating(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link", { name: "Next exercise" })).toBeInViewport({ ratio: 1 });
});

test("the pawn of the promotion lesson slides before it becomes a queen", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/learn/promotion");
  // The demonstration loops, so a busy machine that misses the moment gets another.
  await page.waitForFunction(() => document.querySelector("cg-board piece.white.pawn.anim"));
  await page.waitForFunction(() => document.querySelector("cg-board piece.white.queen"));
});
