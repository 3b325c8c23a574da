import { expect, type Page, type WebSocketRoute } from "@playwright/test";

/** The sockets of one page, on a network that the test can break. Make it before the page loads. */
export class Network {
  private readonly lines = new Set<WebSocketRoute>();
  private readonly held: (() => void)[] = [];
  private state: "up" | "down" | "deaf" | "mute" | "slow" = "up";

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

  /** Keeps back what the server says of the lobby, from now on. */
  holdLobby(): void {
    this.state = "slow";
  }

  /** Waits until something is kept back, and returns the way to deliver it. */
  async firstHeld(): Promise<() => void> {
    await expect.poll(() => this.held.length).toBeGreaterThan(0);
    return () => this.held[0]?.();
  }

  mend(): void {
    this.state = "up";
  }

  private connect(line: WebSocketRoute): void {
    if (this.state === "down") return void line.close();
    const server = line.connectToServer();
    this.lines.add(line).add(server);
    line.onMessage((message) => this.state === "mute" || this.state === "down" || server.send(message));
    server.onMessage((message) => {
      if (this.state === "slow" && message.includes('"type":"lobby"'))
        this.held.push(() => line.send(message));
      else if (this.state !== "deaf" && this.state !== "down") line.send(message);
    });
  }
}

export async function expectReconnecting(page: Page, lost = true): Promise<void> {
  await expect(page.getByText("Connection lost. Reconnecting…")).toHaveCount(lost ? 1 : 0);
}
