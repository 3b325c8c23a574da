import { expect, type Page, type WebSocketRoute } from "@playwright/test";

/** The sockets of one page, on a network that the test can break. Make it before the page loads. */
export class Network {
  private readonly lines = new Set<WebSocketRoute>();
  private state: "up" | "down" | "deaf" | "mute" = "up";

  static async of(page: Page): Promise<Network> {
    const network = new Network();
    await page.routeWebSocket(/socket$/, (line) => network.connect(line));
    return network;
  }

  /** Closes every socket, and lets none open. */
  async cut(): Promise<void> {
    this.state = "down";
    for (const line of this.lines) await line.close();
    this.lines.clear();
  }

  /** Loses what the page sends, without its noticing. */
  loseRequests(): void {
    this.state = "mute";
  }

  /** Loses what the server sends. */
  loseAnswers(): void {
    this.state = "deaf";
  }

  mend(): void {
    this.state = "up";
  }

  private connect(line: WebSocketRoute): void {
    if (this.state === "down") return void line.close();
    const server = line.connectToServer();
    this.lines.add(line).add(server);
    line.onMessage((message) => this.state === "mute" || this.state === "down" || server.send(message));
    server.onMessage((message) => this.state === "deaf" || this.state === "down" || line.send(message));
  }
}

export async function expectReconnecting(page: Page, lost = true): Promise<void> {
  await expect(page.getByText("Connection lost. Reconnecting…")).toHaveCount(lost ? 1 : 0);
}
