import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { NewStudy } from "../src/generated";
import {
  button,
  checkPage,
  clickMove,
  expect,
  goTo,
  moveButtons,
  openRoom,
  PHONE,
  press,
  setUp,
  test,
  typeMove,
} from "./harness";
import { Crowd } from "./harness/crowd";

const PROJECTOR = { width: 1024, height: 768 };
const OTHERS =
  `Amara Okafor, Ben Carter, Chloé Martin, Dmitri Volkov, Elif Yılmaz, Farah Haddad, Gustav Lind, Hana Sato,
  Iñigo Ruiz, Jonas Weber, Kofi Mensah, Lena Fischer, Mateo García, Nora O'Brien, Omar Aziz, Priya Nair, Quinn Taylor,
  Rosa Bianchi, Søren Holm, Tariq Khan, Uma Patel, Viktor Novák, Wanda Kowalska, Xavier Dubois, Yara Costa,
  Anna-Maria Schwarzenberger, Ирина Петрова, ليلى حسن`.split(/,\s+/);
const NAMES = ["Zoë Berg", "李明", ...OTHERS];
const SCHOLARS_MATE = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#".split(" ");
const BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const openTab = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).click();
const add = (page: Page) =>
  page.getByRole("dialog").getByRole("button", { name: "Add", exact: true }).click();

/** Types the pupil's own side of the mate, from one half-move up to another. */
async function playPart(page: Page, from: number, to: number) {
  const side = (await page.locator(".board").getAttribute("data-orientation")) === "white" ? 0 : 1;
  for (const [ply, san] of SCHOLARS_MATE.entries()) {
    if (ply < from || ply >= to) continue;
    if (ply % 2 === side) {
      await expect(page).toHaveTitle(/^Your move/);
      await typeMove(page, san);
    }
    await expect(moveButtons(page).nth(ply)).toHaveText(san);
  }
}

/** How many sheets of A4 the page prints on. */
async function print(page: Page, name: string): Promise<number> {
  const folder = process.env.SCREENSHOTS;
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  const pdf = await page.pdf({ format: "A4", margin, path: folder && `${folder}/${name}.pdf` });
  return pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)?.length ?? 0;
}

test("from an empty data folder, thirty pupils get cards, play a round and do homework", async ({
  page,
  newPage,
  server,
  guard,
}) => {
  await setUp(page, server, "Miller");
  const room = await openRoom(page);
  const [zoe, ming] = [await newPage({ baseURL: room }), await newPage({ ...PHONE, baseURL: room })];
  const codes: string[] = [];

  await test.step("the cards", async () => {
    await goTo(page, "Classes");
    await page.getByLabel("Name of the class").fill("5b");
    await press(page, "Make the class");
    await page.getByLabel("List of names").fill(NAMES.join("\n"));
    await press(page, "Check the list");
    await press(page, "Add 30 pupils");
    const cards = page.locator(".sign-in-cards > li");
    await expect(cards.getByRole("heading")).toHaveText(NAMES);
    await expect(cards.first()).toContainText(new URL(room).host);
    codes.push(...(await cards.locator(".card-code").allInnerTexts()));
    expect(await print(page, "cards")).toBe(3);
    await link(page, "Back to the class").click();
  });

  const crowd = await test.step("all sign in at once", async () => {
    for (const [at, pupil] of [zoe, ming].entries()) {
      await pupil.goto("/card");
      await pupil.getByLabel("Code").fill(codes[at] ?? "");
    }
    const signingIn = Crowd.signIn(await newPage(), room, codes.slice(2));
    await Promise.all([signingIn, ...[zoe, ming].map((pupil) => pupil.getByLabel("Code").press("Enter"))]);
    for (const pupil of [zoe, ming])
      await expect(pupil.getByText("You have no homework to do.")).toBeVisible();
    return signingIn;
  });

  await test.step("a round, with a pause and a question", async () => {
    await openTab(page, "Lesson");
    await expect(button(page, "Pair 30 pupils")).toBeVisible();
    await checkPage(page, "lesson-pairing");
    await button(page, "Pair 30 pupils").dblclick();
    for (const pupil of [zoe, ming]) await expect(pupil).toHaveURL(/\/game\//);
    await crowd.play(SCHOLARS_MATE.slice(0, 4));
    await Promise.all([zoe, ming].map((pupil) => playPart(pupil, 0, 4)));
    await expect(page.locator(".class-boards").locator(".last-move")).toHaveCount(30);
    await checkPage(page, "lesson-boards");

    const wall = await page.context().newPage();
    await wall.setViewportSize(PROJECTOR);
    await wall.goto(String(await link(page, "Projector").getAttribute("href")));
    const boards = wall.locator(".class-boards > li");
    await expect(boards).toHaveCount(15);
    await expect(boards.last()).toBeInViewport({ ratio: 1 });
    await expect(wall.getByText("Zoë Berg")).toBeVisible();
    await checkPage(wall, "wall");
    await press(wall, "Pause every clock");
    await expect(ming.getByText("The teacher has paused the game.")).toBeVisible();

    await press(page, "Ask the class");
    await page.getByRole("radio", { name: "Set up pieces" }).check();
    await page.getByLabel("FEN").fill(BACK_RANK);
    await checkPage(page, "position");
    await press(page, "Ask for the next move");
    for (const pupil of [zoe, ming])
      await expect(pupil.getByText("Make your move on the board.")).toBeVisible();
    await clickMove(zoe, "a1a8");
    await typeMove(ming, "Ra7");
    await expect(ming.getByText("You chose Ra7")).toBeVisible();
    await checkPage(ming, "question");
    for (const [at, pupil] of crowd.pupils.entries()) {
      const { question } = (await crowd.summons(pupil)) as { question: string };
      await pupil.post(`/app/me/question/${question}`, { data: { text: at < 20 ? "Ra8" : "Kd2" } });
    }
    await expect(wall.getByText("Answers: 30 of 30")).toBeVisible();
    await press(wall, "Show the answers");
    await expect(wall.getByRole("list", { name: "The answers" }).getByRole("listitem")).toHaveText([
      "Ra8#21",
      "Kd28",
      "Ra71",
    ]);
    await expect(wall.locator(".cg-shapes line")).toHaveCount(3);
    await checkPage(wall, "answers");

    await press(wall, "Play on");
    for (const pupil of [zoe, ming]) await expect(moveButtons(pupil)).toHaveCount(4);
    await crowd.play(SCHOLARS_MATE);
    await Promise.all([zoe, ming].map((pupil) => playPart(pupil, 4, 7)));
    await expect(boards.getByText("1", { exact: true })).toHaveCount(15);
    await wall.close();
  });

  await test.step("the class's mistake, on paper", async () => {
    await openTab(page, "Mistakes");
    // The reviews share the processor with other tests.
    await expect(page.getByText("From 30 reviews")).toBeVisible({ timeout: 150_000 });
    const costliest = page.locator(".class-mistake").first();
    await expect(costliest).toContainText("15 pupils");
    await checkPage(page, "mistakes");
    await costliest.getByRole("link", { name: "Worksheet" }).click();
    await expect(page.getByText("In the game, Nf6 was played.")).toBeVisible();
    expect(await print(page, "mistakes-sheet")).toBe(2);
    await link(page, "Back").click();
    await costliest.getByRole("button", { name: "Set as homework" }).click();
    await expect(page.getByRole("heading", { name: /^From our games/ })).toBeVisible();
    await link(page, "Back to the homework").click();
  });

  await test.step("setting homework", async () => {
    await link(page, "New homework").click();
    await page.getByLabel("Title", { exact: true }).fill("Mates");
    await press(page, "A position");
    await page.getByLabel("FEN").fill(BACK_RANK);
    await press(page, "Now play the answer");
    await typeMove(page, "Ra8");
    await expect(page.getByRole("dialog").getByText("Ra8#")).toBeVisible();
    await add(page);
    await press(page, "Puzzles");
    await page.getByLabel("Theme").selectOption("mateIn1");
    await page.getByLabel("How many").fill("5");
    await add(page);
    await press(page, "A lesson");
    await page.getByLabel("Lesson", { exact: true }).selectOption("checkmate");
    await add(page);
    await press(page, "A game");
    await add(page);
    await page.getByLabel("The task's title").nth(3).waitFor();
    await checkPage(page, "homework-new");
    await press(page, "Set the homework");
    await link(page, "Worksheet").click();
    await expect(page.locator(".worksheet li")).toHaveCount(6);
    await checkPage(page, "worksheet");
    expect(await print(page, "worksheet")).toBe(2);
    await link(page, "Back").click();
  });

  await test.step("doing it", async () => {
    const task = (pupil: Page, title: string) => pupil.getByRole("listitem").filter({ hasText: title });
    for (const pupil of [zoe, ming]) await link(pupil, "Back to my class").click();
    await task(ming, "Find the move").getByRole("link").click();
    await typeMove(ming, "Ra7");
    await expect(ming.getByText("Not Ra7")).toBeVisible();
    await expect(ming.locator("[data-turn=solver]")).toBeVisible();
    await checkPage(ming, "homework-position");
    await typeMove(ming, "Ra8");
    await press(ming, "Back to the homework");
    await expect(task(ming, "Find the move")).toContainText("1 of 1");
    await checkPage(ming, "homework-own");

    await task(zoe, "Lesson: Mate in one").getByRole("link").click();
    await link(zoe, "Try it yourself").click();
    await typeMove(zoe, "Ra8");
    await expect(zoe.getByText("Checkmate!").first()).toBeVisible();
    await goTo(zoe, "My class");
    await task(zoe, "Play a game").getByRole("button").click();
    await press(zoe, "Abort");
    await expect(button(zoe, "Hint")).toHaveCount(0);

    const path = `/app${new URL(page.url()).pathname}/tasks/0`;
    const solving = crowd.pupils.map((pupil) =>
      pupil.post(path, { data: { item: 0, step: 0, text: "Ra8" } }),
    );
    for (const answer of await Promise.all(solving)) await expect(answer).toBeOK();
    await expect(page.getByText("1 of 1", { exact: true })).toHaveCount(29);
  });

  await test.step("the table after a power cut", async () => {
    guard.allow(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket connection/);
    await server.kill();
    await server.start();
    await page.reload();
    const cells = (name: string) => page.getByRole("row", { name }).getByRole("cell");
    await expect(cells("李明")).toHaveText([
      /^1 of 1 0 right first time/,
      /^0 of 5/,
      /^0 of 7/,
      /^Not played/,
    ]);
    await expect(cells("Zoë Berg")).toHaveText([
      /^0 of 1/,
      /^0 of 5/,
      /^1 of 7 1 right first time/,
      /^Not played/,
    ]);
    await expect(page.getByText("1 right first time")).toHaveCount(29);
    await checkPage(page, "homework-table");

    const download = page.waitForEvent("download");
    await link(page, "Spreadsheet").click();
    const csv = await readFile(await (await download).path(), "utf8");
    expect(csv.trim().split("\n")).toHaveLength(31);
    expect(csv).toMatch(/\n李明,[^,]+,1,0,0,0,0,0,0,,not done\n/);

    await press(page, "李明");
    await expect(page.getByRole("dialog").locator(".badge")).toHaveText(["Ra7", "Ra8#"]);
    await checkPage(page, "homework-pupil");
    await page.keyboard.press("Escape");
    await link(page, "Back to the homework").click();
    await expect(link(page, /^Mates/)).toBeVisible();
    await checkPage(page, "homework-list");
    await zoe.goto("/");
    await goTo(zoe, "My class");
    await expect(zoe.getByText("1 of 7")).toBeVisible();
  });

  await test.step("a study's chapter as homework", async () => {
    const empty: NewStudy = { terms: { name: "Openings", repertoire: null }, moves: [] };
    const study: string = await (await page.request.post("/app/studies", { data: empty })).json();
    const data = '[ChapterName "Defence"]\n[Orientation "black"]\n\n1. e4 e5 {Hold the centre.} 2. Nf3 Nc6 *';
    await expect(await page.request.post(`/app/studies/${study}/import`, { data })).toBeOK();
    await link(page, "New homework").click();
    await press(page, "From a study");
    await page.getByLabel("Chapter").selectOption({ label: "Defence" });
    await add(page);
    await expect(page.getByLabel("The task's title")).toHaveValue("Defence");
    await press(page, "Set the homework");
    await zoe.goto(String(await link(page, "Defence").getAttribute("href")));
    await typeMove(zoe, "e5");
    await expect(zoe.getByText("Hold the centre.")).toBeVisible();
    await expect(zoe.locator("[data-turn=solver]")).toBeVisible();
    await clickMove(zoe, "b8c6");
    await expect(page.getByText("Finished by 1 of 30")).toBeVisible();
  });
});
