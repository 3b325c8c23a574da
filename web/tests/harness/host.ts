import { expect, type Page } from "@playwright/test";
import { press } from "./controls";
import { PASSWORD, ROOM, type Server } from "./server";

/** Takes up the first start's offer, by the link that the program printed. It ends on the administration page. */
export async function setUp(page: Page, server: Server, name: string): Promise<void> {
  await page.goto(await server.setupPath());
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await press(page, "Become the administrator");
  await expect(page).toHaveURL("/admin");
}

/** Flips the switch of the administration page, and returns the address that it shows. */
export async function openRoom(page: Page): Promise<string> {
  await page.getByRole("checkbox", { name: "Open to the room" }).check();
  return page.getByText(`http://${ROOM}:`).innerText();
}
