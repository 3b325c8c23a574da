import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Socket } from "./socket";

let lines: Line[];

class Line {
  static OPEN = 1;
  readyState = Line.OPEN;
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;
  send = vi.fn();
  close = vi.fn();
  constructor() {
    lines.push(this);
  }
}

beforeEach(() => {
  lines = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Line);
  vi.stubGlobal("location", { origin: "http://club.test" });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a line that goes silent is given up, and counts as lost until the server is heard again", () => {
  const socket = new Socket("/socket", () => {});
  socket.open();
  vi.advanceTimersByTime(11_000);
  expect(lines[0]?.close).toHaveBeenCalled();
  expect([lines.length, socket.lost.get()]).toEqual([2, true]);
  lines[1]?.onmessage?.({ data: "{}" });
  expect(socket.lost.get()).toBe(false);
});

test("a line that answers its pings is kept", () => {
  new Socket("/socket", () => {}).open();
  lines[0]?.send.mockImplementation(() => lines[0]?.onmessage?.({ data: '{"type":"pong"}' }));
  vi.advanceTimersByTime(600_000);
  expect(lines).toHaveLength(1);
});

test("a closed socket stays closed", () => {
  const socket = new Socket("/socket", () => {});
  socket.open();
  lines[0]?.onclose?.();
  socket.close();
  vi.advanceTimersByTime(600_000);
  expect(lines).toHaveLength(1);
});
