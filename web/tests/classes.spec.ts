import type { Page } from "@playwright/test";
import { button, checkPage, expect, goTo, PHONE, playMoves, press, setUp, startGame, test } from "./harness";

const card = (page: Page, name: string) => page.locator(".sign-in-cards li", { hasText: name });
const codeOf = (page: Page, name: string) => card(page, name).locator(".card-code").innerText();
const openTab = (page: Page, name: string) => page.getByRole("main").getByText(name, { exact: true }).click();

async function typeCode(page: Page, code: string) {
  await page.getByLabel("Code").fill(code);
  await page.getByLabel("Code").press("Enter");
}

test("a teacher turns a spreadsheet into cards, and looks after the class", async ({
  page,
  server,
  newPage,
  guard,
}) => {
  await setUp(page, server, "Miller");
  await goTo(page, "Classes");
  await page.getByLabel("Name of the class").fill("5b");
  await checkPage(page, "classes");
  await press(page, "Make the class");
  await expect(page.getByLabel("List of names")).toBeVisible();
  await checkPage(page, "class-empty");

  const others = [..."ABCDEFGH"].map((letter) => `Lund;Anna ${letter}`);
  const long = "Featherstonehaugh-Cholmondeley;Maximiliane Josephine";
  const rows = ["Last name;First name", "Berg;Zoë", ";李明", "?;?", "الأحمد;محمد", long, ...others];
  const file = { name: "5b.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\r\n")) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByText(/^Line .?4.? is left out/)).toBeVisible();
  await checkPage(page, "class-list");
  await press(page, /^Add .?12.? pupils/);
  await expect(page.locator(".sign-in-cards li")).toHaveCount(12);
  await page.reload();
  const [zoeCode, liCode] = [await codeOf(page, "Zoë Berg"), await codeOf(page, "李明")];
  const liName = await card(page, "李明").locator("bdi").last().innerText();
  await checkPage(page, "class-cards");
  const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/class-cards.pdf`;
  const sheets = (await page.pdf({ format: "A4", path })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(sheets).toHaveLength(2);

  const [zoe, li] = [await newPage(PHONE), await newPage()];
  await zoe.goto("/sign-in");
  await zoe.getByRole("link", { name: "I have a card" }).click();
  await expect(zoe.getByLabel("Code")).toBeVisible();
  await checkPage(zoe, "card-sign-in");
  await typeCode(zoe, zoeCode.toLowerCase().replaceAll("-", ""));
  await expect(zoe.getByRole("heading", { name: "5b" })).toBeVisible();
  await li.goto(`/card#${liName}/${liCode}`);
  await openTab(li, "Classmates");
  await expect(li.getByRole("link", { name: "Challenge" })).toHaveCount(1);
  await expect(li.getByText("Berg")).toHaveCount(0);
  await checkPage(li, "class-pupil");

  await page.getByRole("link", { name: "Back to the class" }).click();
  await expect(page.getByText(/2.? of .?12.? here/)).toBeVisible();
  await checkPage(page, "class-pupils");
  const classPage = page.url();

  await startGame(zoe, li);
  await playMoves(zoe, li, "e4");
  await page.goto(zoe.url());
  await expect(page.getByRole("link", { name: "Zoë Berg" })).toBeVisible();

  guard.allow(/status of 401/);
  await page.goto(classPage);
  await page.getByRole("listitem").filter({ hasText: "Zoë Berg" }).getByText("New card").click();
  const newCode = await codeOf(page, "Zoë Berg");
  await checkPage(page, "class-new-card");
  await page.keyboard.press("Escape");
  await zoe.goto("/card");
  await typeCode(zoe, zoeCode);
  await expect(zoe.getByText("That is not the code")).toBeVisible();
  await typeCode(zoe, newCode);
  await expect(zoe.getByRole("heading", { name: "5b" })).toBeVisible();

  await page.getByRole("link", { name: "Start a tournament" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Friday");
  await checkPage(page, "class-tournament");
  await page.getByLabel("Name", { exact: true }).press("Enter");
  await expect(page.getByText("Zoë Berg").first()).toBeVisible();

  await page.goto(classPage);
  await openTab(page, "Settings");
  await expect(button(page, "Move up a year")).toBeVisible();
  await checkPage(page, "class-settings");
  await press(page, "Move up a year");
  await page.getByLabel("Name of the class").press("Enter");
  await expect(page.getByRole("heading", { name: "6b" })).toBeVisible();
});
