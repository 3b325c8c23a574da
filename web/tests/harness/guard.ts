import type { BrowserContext } from "@playwright/test";

/** Collects what must never happen in a test: a console error, a crash, a request to another host. */
export class Guard {
  private readonly faults: string[] = [];
  private readonly allowed: RegExp[] = [];

  constructor(private readonly hosts: string[]) {}

  /** Excuses an error that the test provokes. Chromium logs every refused request: `allow(/status of 401/)`. */
  allow(pattern: RegExp): void {
    this.allowed.push(pattern);
  }

  watch(context: BrowserContext): void {
    context.on("console", (message) => {
      if (message.type() === "error") this.faults.push(`${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (crash) => this.faults.push(String(crash.error().stack)));
    context.on("request", (request) => this.checkHost(request.url()));
    context.on("page", (page) => page.on("websocket", (socket) => this.checkHost(socket.url())));
  }

  unexcused(): string[] {
    return this.faults.filter((fault) => !this.allowed.some((pattern) => pattern.test(fault)));
  }

  private checkHost(url: string): void {
    const { protocol, host } = new URL(url);
    if (/^(http|ws)s?:$/.test(protocol) && !this.hosts.includes(host))
      this.faults.push(`Request to another host: ${url}`);
  }
}
