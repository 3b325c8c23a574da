import {
  accept,
  button,
  checkPage,
  expect,
  invite,
  playMoves,
  press,
  signUp,
  startGame,
  test,
  typeMove,
} from "./harness";

test("whoever offers a takeback, a draw or a rematch is told that it was declined", async ({
  page: white,
  newPage,
}) => {
  const black = await newPage();
  await startGame(white, black);
  await playMoves(white, black, "f3 e5");
  const status = white.locator(".game-status");
  await press(white, "Take back");
  await press(black, "Decline");
  await expect(status).toContainText("Your opponent declined the takeback.");
  await expect(black.locator(".game-status")).not.toContainText("declined");
  await checkPage(white, "game-declined");

  await playMoves(white, black, "g4");
  await press(white, "Offer draw");
  await expect(button(black, "Decline")).toBeVisible();
  await playMoves(black, white, "d6");
  await expect(status).toContainText("Your opponent declined the draw.");

  await playMoves(white, black, "a3 Qh4#");
  await press(black, "Rematch");
  await press(white, "Decline");
  await expect(black.locator(".game-status")).toContainText("Your opponent declined the rematch.");
});

test("a refusal leaves the countdown in view, and goes by itself", async ({ page: white, newPage }) => {
  const black = await newPage();
  await startGame(white, black, { clock: "30+0" });
  await playMoves(white, black, "e4 e5 d4");
  await black.close();
  const status = white.locator(".game-status");
  await expect(status).toContainText("You can claim the game in");
  await typeMove(white, "d5");
  await expect(status).toContainText(/It is not your turn.*You can claim the game in/);
  await expect(status).not.toContainText("It is not your turn");
});

test("a link says when it has been withdrawn or used", async ({ page: visitor, newPage }) => {
  const [host, friend] = [await newPage(), await newPage()];
  const [withdrawn, used] = [await invite(host), await invite(host)];
  await visitor.goto(`/invite/${withdrawn}`);
  await expect(button(visitor, "Accept")).toBeVisible();
  await expect(await host.request.delete(`/app/challenges/${withdrawn}`)).toBeOK();
  await expect(visitor.getByText("This invitation was withdrawn.")).toBeVisible();

  await accept(friend, used);
  await visitor.goto(`/invite/${used}`);
  await expect(visitor.getByText("This link has been used")).toBeVisible();
  await checkPage(visitor, "invite-used");
  await visitor.getByRole("link", { name: "Watch the game" }).click();
  await friend.goto(`/invite/${used}`);
  for (const page of [visitor, friend]) await expect(page).toHaveURL(`/game/${used}`);
});

test("Rated is on offer only with one clock for both", async ({ page }) => {
  await signUp(page, "Ada");
  await page.goto("/online");
  await press(page, "Invite a friend");
  const rated = page.getByRole("dialog").getByRole("checkbox", { name: "Rated" });
  await rated.check();
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByRole("textbox", { name: "Time control" }).fill("5+0:3+0");
  await expect(rated).toBeDisabled();
  await page.getByRole("radio", { name: "None" }).check();
  await expect(rated).toBeDisabled();
  await press(page, "Make the link");
  await expect(page.getByText("No clock · Casual")).toBeVisible();
});

test("the short links that programs print lead to the game", async ({ page, newPage }) => {
  const id = await invite(await newPage());
  await accept(await newPage(), id);
  for (const [path, side] of [
    ["", "white"],
    ["/white", "white"],
    ["/black", "black"],
  ] as const) {
    await page.goto(`/${id}${path}`);
    await expect(page.locator(".board")).toHaveAttribute("data-orientation", side);
    await expect(page).toHaveURL(new RegExp(`/game/${id}`));
  }
  await page.goto(`/${id}/green`);
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
});
