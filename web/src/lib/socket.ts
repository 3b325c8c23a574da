import { createStore } from "./store";

const PING_MS = 2500;
/** Counted in pings rather than in time, because a hidden tab's timers may fire once a minute. */
const UNANSWERED_PINGS = 3;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;

/** A WebSocket of JSON messages that notices a dead line and connects again by itself. */
export class Socket<Incoming, Outgoing> {
  /** True from the loss of the line until the server is heard again. */
  readonly lost = createStore(false);
  private line?: WebSocket;
  private unanswered = 0;
  private retryMs = FIRST_RETRY_MS;
  private pinger?: ReturnType<typeof setInterval>;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly path: string,
    private readonly onMessage: (message: Incoming) => void,
  ) {}

  /** Connects afresh, giving up any line that is open. */
  open(): void {
    this.close();
    const line = new WebSocket(location.origin.replace("http", "ws") + this.path);
    line.onmessage = (event) => {
      this.unanswered = 0;
      this.retryMs = FIRST_RETRY_MS;
      if (this.lost.get()) this.lost.set(false);
      this.onMessage(JSON.parse(event.data));
    };
    line.onclose = () => this.drop();
    this.line = line;
    this.unanswered = 0;
    this.pinger = setInterval(() => this.ping(), PING_MS);
  }

  close(): void {
    clearInterval(this.pinger);
    clearTimeout(this.retry);
    if (!this.line) return;
    this.line.onmessage = this.line.onclose = null;
    this.line.close();
    this.line = undefined;
  }

  /** Sends now or not at all, and tells which. */
  send(message: Outgoing | { type: "ping" }): boolean {
    if (this.line?.readyState !== WebSocket.OPEN) return false;
    this.line.send(JSON.stringify(message));
    return true;
  }

  private ping(): void {
    if (this.unanswered++ < UNANSWERED_PINGS) this.send({ type: "ping" });
    else this.drop();
  }

  private drop(): void {
    this.close();
    this.lost.set(true);
    // The jitter keeps a classroom from coming back all in the same instant.
    this.retry = setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
  }
}
