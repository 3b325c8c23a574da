/** Studies as a teacher and a friend use them. */
import type { Page } from "@playwright/test";
import {
  button,
  checkPage,
  clickMove,
  expect,
  expectPiece,
  expectReconnecting,
  goTo,
  Network,
  press,
  setUp,
  signUp,
  squareCentre,
  test,
  typeMove,
} from "./harness";
import { chooseFile, exported, open, play, ready, status, tree } from "./harness/practice";

const moves = (page: Page) => tree(page).getByRole("button");
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

async function comment(page: Page, text: string) {
  await press(page, "Comment");
  await page.getByRole("textbox", { name: "Comment" }).fill(text);
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function shareLink(page: Page, right: string) {
  await press(page, "Share");
  await page.getByLabel("Anyone with the link").selectOption(right);
}

test("a board becomes a study that a friend follows, edits and cannot ruin", async ({ page, newPage }) => {
  await signUp(page, "Ada");
  await open(page);
  await play(page, "e4 e5");
  await press(page, "Save as a study");
  await page.getByLabel("Name").fill("Open games");
  await press(page, "Create the study");
  await expect(page.getByRole("heading", { name: "Open games", level: 2 })).toBeVisible();
  await page.mouse.move(...(await squareCentre(page, "g1")));
  await page.mouse.down({ button: "right" });
  await page.mouse.move(...(await squareCentre(page, "f3")));
  await expect(page.locator(".board .cg-shapes line")).toHaveCount(1);
  await page.mouse.up({ button: "right" });
  await press(page, "Draw arrows");
  await clickMove(page, "f1c4");
  await press(page, "Draw arrows");
  await shareLink(page, "Can read");
  await checkPage(page, "study-share");
  await page.keyboard.press("Escape");
  await press(page, "Let the others follow");

  const friend = await newPage();
  const network = await Network.of(friend);
  await friend.goto(page.url());
  await expect(status(friend)).toContainText("You are following Ada.");
  await expect(friend.locator(".board .cg-shapes line")).toHaveCount(2);
  await play(page, "Nf3");
  await expectPiece(friend, "White", "knight f3");
  await play(friend, "d6");
  await expect(status(friend)).toContainText("The chapter does not have that move.");
  await checkPage(friend, "study-reader");

  await shareLink(page, "Can edit");
  await page.keyboard.press("Escape");
  await expect(button(friend, "History")).toBeVisible();
  await network.cut();
  await expectReconnecting(friend);
  await comment(page, "Attacks e5.");
  await comment(friend, "Develops.");
  await play(page, "Nc6");
  network.mend();
  for (const editor of [page, friend]) {
    await expect(tree(editor)).toContainText(/Attacks e5\.\s*Develops\./);
    await expect(moves(editor)).toHaveText(["e4", "e5", "Nf3", "Nc6"]);
  }
  await checkPage(page, "study");

  await moves(friend).first().click();
  await press(friend, "Take back this move");
  await expect(moves(page)).toHaveCount(0);
  await press(page, "History");
  await checkPage(page, "study-history");
  await button(page, "Bring back").first().click();
  await expect(moves(friend)).toHaveCount(4);
  await page.reload();
  await ready(page);
  expect(await exported(page)).toMatch(
    /e5 \{ \[%cal Gg1f3,Gf1c4\] \} 2\. Nf3 \{ Attacks e5\.\s+Develops\. \}/,
  );
});

test("a file's games become chapters, to be played as find the move and set as homework", async ({
  page,
  server,
}) => {
  await setUp(page, server, "Miller");
  await expect(await page.request.post("/app/classes", { data: { name: "Kestrels" } })).toBeOK();
  await page.goto("/");
  await goTo(page, "Studies");
  await press(page, "New study");
  await page.getByLabel("Name").fill("Traps");
  await press(page, "Create the study");
  await press(page, "Import");
  await chooseFile(
    page,
    `[Event "Fool"]\n[Orientation "black"]\n\n1. f3 e5 { Frees the queen. } (1... a6 { Too slow. }) 2. g4 Qh4# 0-1\n
[Event "Broken"]\n\n1. e5 *\n\n[Event "Scholar"]\n\n1. e4 e5 *`,
  );
  await expect(page.getByRole("dialog")).toContainText("Added 2 chapters.");
  await press(page, "Done");
  await press(page, "Chapters");
  await page.getByLabel("Name of chapter 2").fill("Four moves");
  await page.keyboard.press("Tab");
  await expect(button(page, "Move Four moves up")).toBeVisible();
  await checkPage(page, "study-chapters");
  await page.keyboard.press("Escape");

  await link(page, "Find the move").click();
  await expectPiece(page, "White", "f3");
  await expect(page.locator(".quiz")).toHaveAttribute("aria-busy", "false");
  await typeMove(page, "a6");
  await expect(page.getByText("Too slow.")).toBeVisible();
  await expect(page.locator(".quiz")).toHaveAttribute("aria-busy", "false");
  await typeMove(page, "e5");
  await expect(page.getByText("Frees the queen.")).toBeVisible();
  await checkPage(page, "find-the-move");
  await typeMove(page, "Qh4");
  await expect(page.getByText("You found 1 of 2 moves at the first try.")).toBeVisible();
  await link(page, "Next chapter").click();
  await expect(page.getByRole("heading", { name: "Four moves", level: 2 })).toBeVisible();

  await page.goBack();
  await expect(page.getByRole("heading", { name: "Fool", level: 2 })).toBeVisible();
  await link(page, "Back to the study").click();
  await page.getByRole("group", { name: "Tools" }).getByRole("link", { name: "Homework" }).click();
  await expect(page.getByPlaceholder("Fool")).toBeVisible();
  await press(page, "Set the homework");
  await expect(page).not.toHaveURL(/homework\/new/);
  await expect(page.getByRole("main")).toContainText("Fool");
});
