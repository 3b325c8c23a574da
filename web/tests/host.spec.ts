import { checkPage, expect, openRoom, PHONE, press, setUp, signUp, test } from "./harness";

test("whoever only wants to play is asked nothing, and nobody else sees the offer", async ({
  page,
  newPage,
  server,
}) => {
  const offer = "Set up for a class or club";
  await page.goto(await server.setupPath());
  await checkPage(page, "setup");
  await page.goto("/");
  await expect(page.getByRole("link", { name: offer })).toBeVisible();
  await checkPage(page, "home-offer");

  const other = await newPage();
  await other.goto("/setup");
  await expect(other.getByText("This page is for the site's administrator.")).toBeVisible();

  await signUp(page, "Ada");
  await page.reload();
  await page.getByRole("link", { name: offer }).click();
  await expect(page.getByText("Your account, Ada,")).toBeVisible();
  await press(page, "Become the administrator");
  await expect(page.getByRole("checkbox", { name: "Open to the room" })).not.toBeChecked();
});

test("a teacher opens the room, and restores a backup that was downloaded", async ({
  page,
  newPage,
  server,
  guard,
}) => {
  await setUp(page, server, "Miller");
  const room = await openRoom(page);
  const pupil = await newPage({ ...PHONE, baseURL: room });
  await signUp(pupil, "Pia");
  await pupil.goto("/");
  await press(page, "Show it large");
  await checkPage(page, "room-large");
  await page.keyboard.press("Escape");

  await press(page, "Back up now");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).first().click(),
  ]);
  await signUp(await newPage(), "Latecomer");
  await page.reload();
  await expect(page.getByRole("link", { name: "Latecomer" })).toBeVisible();
  await checkPage(page, "admin");

  guard.allow(/status of (400|503)|ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket connection/);
  const picker = page.locator("input[type=file]");
  await picker.setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from("Pia\n") });
  await expect(page.getByRole("alert")).toContainText("Nothing has changed.");
  await picker.setInputFiles(await download.path());
  await expect(page.getByRole("dialog")).toContainText("It holds 2 players and 0 games.");
  await checkPage(page, "restore");
  await press(page, "Restore this backup");
  await expect(page.getByText("The backup has been restored.")).toBeVisible();
  await expect(page.getByText("Before a restore")).toBeVisible();
  await expect(page.getByRole("link", { name: "Pia" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Latecomer" })).toHaveCount(0);

  await pupil.reload();
  await expect(pupil.getByRole("banner")).toContainText("Pia");
  await page.getByRole("checkbox", { name: "Open to the room" }).uncheck();
  await expect(pupil.getByText("Connection lost.")).toBeVisible();
  await expect(page.getByText(room)).toHaveCount(0);
});
