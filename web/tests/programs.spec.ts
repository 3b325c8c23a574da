import { expect, press, signUp, test } from "./harness";

test("a program's invitation shows its name and gives the colour in the link", async ({ page, newPage }) => {
  await signUp(page, "Deep");
  const made = await page.request.post("/api/challenge/open", { form: { name: "Club <b>final</b>" } });
  const { id, finalColor, urlWhite, urlBlack } = await made.json();
  // The colour that the lot had given the maker.
  const [link, color] = finalColor === "white" ? [urlWhite, "White"] : [urlBlack, "Black"];
  const friend = await newPage();
  await friend.goto(link);
  await expect(friend.getByRole("heading", { name: "Club <b>final</b>" })).toBeVisible();
  await expect(friend.getByText(`You play ${color}`)).toBeVisible();
  await press(friend, "Accept");
  await expect(friend).toHaveURL(new RegExp(`/game/${id}`));
  expect((await (await friend.request.get(`/app/games/${id}`)).json()).you).toBe(finalColor);
});

test("a program's reason for declining is shown", async ({ page, newPage }) => {
  const bot = await newPage();
  await signUp(bot, "Deep");
  await signUp(page, "Ada");
  const { id } = await (await page.request.post("/api/challenge/Deep")).json();
  await bot.request.post(`/api/challenge/${id}/decline`, { form: { reason: "tooSlow" } });
  await page.goto(`/invite/${id}`);
  await expect(page.getByText("Deep declined your challenge. The clock is too slow for them.")).toBeVisible();
});
