import type { Page } from "@playwright/test";
import { checkPage, expect, PHONE, squareCentre, test } from "./harness";

async function practise(page: Page, moves: string): Promise<void> {
  await expect(page.locator(".practice[aria-busy=false]")).toBeVisible();
  for (const move of moves.split(" ")) {
    await page.locator(".move-input input").fill(move);
    await page.keyboard.press("Enter");
  }
}

test("a browser gets its own language and no other, in under 120 KB", async ({ newPage }) => {
  for (const locale of ["de-AT", "es-MX", "fr-CA", "ru-RU", "ar-EG"]) {
    const page = await newPage({ locale });
    const loaded: Promise<[string, number]>[] = [];
    page.on("requestfinished", (request) =>
      loaded.push(request.sizes().then((size) => [request.url(), size.responseBodySize])),
    );
    await page.goto("/", { waitUntil: "networkidle" });
    const files = await Promise.all(loaded);
    const language = locale.slice(0, 2);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(files.flatMap(([url]) => url.match(/\/(\w+_(first|rest))-[\w-]+\.js$/)?.[1] ?? [])).toEqual([
      `${language}_first`,
    ]);
    expect(
      files.reduce((sum, [, size]) => sum + size, 0),
      locale,
    ).toBeLessThan(120_000);
    await page.close();
  }
});

test("German moves are typed and shown with German letters, or as figurines", async ({ newPage }) => {
  const page = await newPage({ locale: "de-DE" });
  await page.goto("/practice");
  await practise(page, "Sf3 Sc6 Lc4");
  await expect(page.locator(".notice.bad")).toContainText("Läufer");
  await expect(page.locator(".move-tree")).toContainText(/Sf3.*Sc6/);
  await page.goto("/settings");
  const saved = page.waitForResponse(/\/values\/figurines/);
  await page.getByRole("checkbox", { name: "Figuren in Zügen als Bilder zeigen" }).click();
  await saved;
  await page.goto("/practice");
  await expect(page.locator(".move-tree")).toContainText(/♘f3.*♘c6/);
});

test("R is the king only for somebody who has chosen French", async ({ newPage }) => {
  const page = await newPage({ locale: "fr-FR" });
  const link = `/practice?fen=${encodeURIComponent("4k3/8/8/8/8/8/P7/4K2R w - - 0 1")}`;
  await page.goto(link);
  await practise(page, "Rf1");
  await expect(page.locator(".notice.bad")).toContainText(/Re1f1.*Th1f1/);
  await page.goto("/settings");
  await page.getByRole("combobox", { name: "Langue" }).selectOption("fr");
  await page.goto(link);
  await practise(page, "Rf1");
  await expect(page.locator(".move-tree")).toContainText("Rf1");
});

test("a chosen language holds until its person leaves, and Arabic turns the page but not the board", async ({
  newPage,
}) => {
  const page = await newPage(PHONE);
  await page.goto("/settings");
  await page.getByRole("combobox", { name: "Language" }).selectOption("ar");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await page.goto("/practice");
  await practise(page, "e4 e5");
  const [white, black] = [
    page.locator(".move-tree button").first(),
    page.locator(".move-tree button").last(),
  ];
  await expect(black).toContainText("e5");
  expect((await white.boundingBox())?.x).toBeLessThan((await black.boundingBox())?.x ?? 0);
  await page.mouse.click(...(await squareCentre(page, "a2")));
  await page.mouse.click(...(await squareCentre(page, "a3")));
  await expect(page.locator(".move-tree")).toContainText("a3");
  await checkPage(page, "practice-arabic");

  await page.goto(`/practice/editor?fen=${encodeURIComponent("8/8/8/8/8/8/8/8 w - - 0 1")}`);
  await expect(page.locator(".editor-fields .notice")).toBeVisible();
  for (const placing of ["م e1", "مe8", "مe8", "حb1", "pa7"]) {
    await page.locator(".move-input input").fill(placing);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByLabel("FEN")).toHaveValue(/^4k3\/p7\/8\/8\/8\/8\/8\/1N2K3 /);

  // An open page would notice and reload itself, in a race with the next visit.
  await page.goto("about:blank");
  await page.request.post("/app/sign-out");
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});
