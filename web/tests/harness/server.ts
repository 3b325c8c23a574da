import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";

const PROGRAM = process.env.TABIYA_BIN ?? join(import.meta.dirname, "../../../target/debug/tabiya");

export const PASSWORD = "correct horse battery";
/** What the switch opens in a test: an address that is not the usual one, and yet leads nowhere else. */
export const ROOM = "127.0.0.2";

/** The real program, on a free loopback port, with a data folder of its own. */
export class Server {
  readonly data = mkdtempSync(join(tmpdir(), "tabiya-web-"));
  port = 0;
  private process?: ChildProcess;
  private printed = "";

  async start(env: Record<string, string> = {}): Promise<void> {
    this.port ||= await freePort();
    const listen = `127.0.0.1:${this.port}`;
    const child = spawn(PROGRAM, ["serve", "--listen", listen, "--data", this.data], {
      env: { ...process.env, TABIYA_ALLOWED_HOSTS: "club.test", TABIYA_ROOM_ADDRESS: ROOM, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.printed = "";
    child.stdout.on("data", (text) => {
      this.printed += text;
    });
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
    });
    await once(child, "spawn");
    this.process = child;
    while (!(await answers(`http://${listen}/healthz`))) {
      if (!this.running) throw new Error(`The server stopped as it started:\n${log}`);
      await sleep(25);
    }
  }

  /** The path of the link that a server without an administrator prints. */
  async setupPath(): Promise<string> {
    const find = () => this.printed.match(/(\/start\/\w+)\n/)?.[1] ?? "";
    await expect.poll(find).not.toBe("");
    return find();
  }

  /** Ends it as a power cut would. `start` brings it back on the same port and data. */
  async kill(): Promise<void> {
    if (!this.process || !this.running) return;
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  /** Holds it still for so long, as a closed lid does. */
  async pause(ms: number): Promise<void> {
    this.process?.kill("SIGSTOP");
    await sleep(ms);
    this.process?.kill("SIGCONT");
  }

  /** Runs another command of the program on the same data. */
  run(args: string[], input = ""): string {
    return execFileSync(PROGRAM, [...args, "--data", this.data], { input, encoding: "utf8", stdio: "pipe" });
  }

  /** Lets days pass for the drills, by moving every card's dates back. */
  ageCards(days: number): void {
    const ms = days * 86_400_000;
    const sql = `UPDATE drill_cards SET due_at = due_at - ${ms}, answered_at = answered_at - ${ms}`;
    const script =
      "import sqlite3, sys; sqlite3.connect(sys.argv[1], isolation_level=None).execute(sys.argv[2])";
    execFileSync("python3", ["-c", script, join(this.data, "tabiya.db"), sql]);
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  private get running(): boolean {
    return this.process?.exitCode === null && this.process.signalCode === null;
  }
}

async function answers(url: string): Promise<boolean> {
  return (await fetch(url).catch(() => undefined))?.ok ?? false;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
