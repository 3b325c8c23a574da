import type { Locator, Page } from "@playwright/test";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name });
}

export function press(page: Page, name: string | RegExp): Promise<void> {
  return button(page, name).click();
}

/** Follows a link of the header, through whichever menu holds it. */
export async function goTo(page: Page, name: string): Promise<void> {
  const header = page.getByRole("banner");
  const link = page.getByRole("link", { name, exact: true, includeHidden: true });
  await header.locator(link).waitFor({ state: "attached" });
  const opener = header.locator(".nav-group", { has: link }).getByRole("button");
  if (!(await header.locator(link).isVisible()))
    await opener.or(header.getByRole("button", { name: "Menu" })).click();
  await header.locator(link).click();
}

/** Two presses at one spot, as a mouse counts them. `between` lets the page answer the first. */
export async function doubleClick(target: Locator, between?: () => Promise<unknown>): Promise<void> {
  await target.click();
  await between?.();
  await target.page().mouse.down({ clickCount: 2 });
  await target.page().mouse.up({ clickCount: 2 });
}

/** Whether all of an element is in the window, with nothing over it. */
export function isInFullView(target: Locator): Promise<boolean> {
  return target.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint((left + right) / 2, y)),
    );
  });
}
