import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";

declare const axe: typeof import("axe-core");
const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/**
 * Fails on any serious fault that axe finds. With SCREENSHOTS naming a folder, it also saves a picture there in
 * both themes at desktop and phone size, and has axe look at the dark phone too.
 */
export async function checkPage(page: Page, name: string): Promise<void> {
  await expect(page.locator(".state.loading")).toHaveCount(0);
  await expectAccessible(page);
  const folder = process.env.SCREENSHOTS;
  if (process.env.TOUR) return checkTranslations(page, process.env.TOUR.split(","));
  if (!folder) return;
  const original = page.viewportSize();
  for (const [width, height] of [
    [1440, 900],
    [390, 844],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${folder}/${name}-${width}-${colorScheme}.png`, fullPage: true });
      if (colorScheme === "dark" && width === 390) await expectAccessible(page);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
  if (original) await page.setViewportSize(original);
}

async function expectAccessible(page: Page): Promise<void> {
  expect(await seriousFaults(page)).toEqual([]);
}

async function seriousFaults(page: Page): Promise<string[]> {
  // Loading axe costs as much as running it, so a document gets it once.
  if (await page.evaluate(() => typeof axe === "undefined")) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return serious.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  });
}

/** The same address as the same person sees it in browsers with other languages. */
async function checkTranslations(page: Page, languages: string[]): Promise<void> {
  const storageState = await page.context().storageState();
  for (const locale of languages) {
    const twin = await page.context().browser()?.newPage({ storageState, locale });
    if (!twin) continue;
    await twin.goto(page.url(), { waitUntil: "networkidle" });
    await checkOnPhone(twin, locale);
    await twin.close();
  }
}

let pictures = 0;

/** Notes axe's faults and any text that its box cuts off at a phone's width, and saves a picture. */
export async function checkOnPhone(page: Page, language: string): Promise<void> {
  await expect(page.locator(".state.loading")).toHaveCount(0);
  const original = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  const place = new URL(page.url()).pathname.replaceAll("/", "-");
  const name = `${language}-${process.pid}-${String(pictures++).padStart(3, "0")}${place}`;
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  const cutOff = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("button, a, label, h1, h2, h3, th, .notice")]
      .filter((box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.textContent.slice(0, 60)),
  );
  expect.soft([...cutOff, ...(await seriousFaults(page))], name).toEqual([]);
  if (original) await page.setViewportSize(original);
}
