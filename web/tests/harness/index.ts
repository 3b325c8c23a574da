import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { delayNetwork, delayTimers } from "./delays";
import { Guard } from "./guard";
import { ROOM, Server } from "./server";

export * from "./board";
export * from "./controls";
export { delayTimers } from "./delays";
export * from "./host";
export * from "./looks";
export * from "./network";
export * from "./people";
export { PASSWORD } from "./server";
export { expect };

interface Fixtures {
  /** The name that the browser calls the server by. `test.use({ host: "club.test" })` is a `--lan` user. */
  host: string;
  server: Server;
  guard: Guard;
  /** Opens another person's browser, with cookies of its own. */
  newPage(options?: BrowserContextOptions): Promise<Page>;
}

/** Each test gets a fresh server, and fails on whatever its guard saw. */
export const test = base.extend<Fixtures>({
  host: ["127.0.0.1", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server, host }, use) => use(`http://${host}:${server.port}`),
  guard: async ({ server, host }, use) => {
    const guard = new Guard([host, ROOM].map((name) => `${name}:${server.port}`));
    await use(guard);
    expect(guard.unexcused()).toEqual([]);
  },
  context: async ({ context, guard }, use) => {
    await prepare(context, guard);
    await use(context);
    await context.close();
  },
  newPage: async ({ browser, guard }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepare(context, guard);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

async function prepare(context: BrowserContext, guard: Guard): Promise<void> {
  guard.watch(context);
  const { LATE_NETWORK, LATE_TIMERS } = process.env;
  if (LATE_NETWORK) await delayNetwork(context, Number(LATE_NETWORK));
  if (LATE_TIMERS) await delayTimers(context, Number(LATE_TIMERS));
}
