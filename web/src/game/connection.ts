import type { Action, GameMessage, GameRequest, GameView } from "../generated";
import { Socket } from "../lib/socket";
import { createStore, type Store } from "../lib/store";
import { receive, type Table } from "./table";

export interface HeldMove {
  send(): void;
  drop(): void;
}

/** One game's line to the server. It keeps each move and action, and sends it again, until it is answered. */
export class GameConnection {
  readonly table: Store<Table>;
  readonly lost: Store<boolean>;
  private readonly socket: Socket<GameMessage, GameRequest>;
  private readonly unanswered = new Map<number, GameRequest>();
  /** When the present position appeared, if this browser saw it happen. */
  private thinkingSince?: number;

  constructor(game: GameView) {
    this.table = createStore<Table>({ game, at: performance.now() });
    this.socket = new Socket(`/app/games/${game.info.id}/socket`, (message) => this.receive(message));
    this.lost = this.socket.lost;
  }

  /** Connects, and returns the way to disconnect. */
  open(): () => void {
    this.socket.open();
    return () => this.socket.close();
  }

  /** Plays UCI or typed text. Text that names a listed move exactly shows at once; the server judges the rest. */
  move(text: string): void {
    this.hold(text)?.send();
  }

  /** Shows a move as `move` does, but leaves it to the caller to send it or take it back. */
  hold(text: string): HeldMove | undefined {
    const table = this.table.get();
    if (table.pending) return;
    const [id, ply] = [randomId(), table.game.moves.length];
    const move = table.game.state.legal.find(({ uci, san }) => text === uci || text === san);
    this.table.set({ ...table, problem: undefined, pending: move && { id, move } });
    return {
      send: () => {
        const thinkMs = this.thinkingSince && Math.round(performance.now() - this.thinkingSince);
        this.request({ type: "move", id, ply, text, thinkMs });
      },
      drop: () => {
        const now = this.table.get();
        if (now.pending?.id === id) this.table.set({ ...now, pending: undefined });
      },
    };
  }

  act(action: Action): void {
    const table = this.table.get();
    this.request({ type: "act", id: randomId(), ply: table.game.moves.length, action });
    this.dismissProblem();
  }

  /** Tells whether the line could be sent. */
  say(text: string): boolean {
    return this.socket.send({ type: "chat", text });
  }

  dismissProblem(): void {
    const table = this.table.get();
    if (table.problem) this.table.set({ ...table, problem: undefined });
  }

  private request(request: GameRequest & { id: number }): void {
    this.unanswered.set(request.id, request);
    this.socket.send(request);
  }

  private receive(message: GameMessage): void {
    const before = this.table.get();
    const after = receive(before, message, performance.now());
    if (before.game.moves.length !== after.game.moves.length) {
      this.thinkingSince = message.type === "update" ? performance.now() : undefined;
    }
    if ("id" in message && message.id !== null) this.unanswered.delete(message.id);
    if (message.type === "snapshot")
      for (const request of this.unanswered.values()) this.socket.send(request);
    if (after !== before) this.table.set(after);
  }
}

function randomId(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
