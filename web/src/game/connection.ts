import { findMove } from "../board/placement";
import {
  type Action,
  api,
  type GameMessage,
  type GameRequest,
  type GameView,
  type LegalMove,
} from "../generated";
import { writeMoves } from "../i18n/notation";
import type { Socket } from "../lib/socket";
import { createStore, createTabList, type Store } from "../lib/store";
import { type LocalGame, latestFen, receive } from "./local-game";

interface Unanswered {
  request: Extract<GameRequest, { id: number }>;
  /** The position that the player saw. A move is meant for no other. */
  fen: string;
}

export interface HeldMove {
  /** Its SAN if it is a listed move, and else what was typed. */
  name: string;
  send(): void;
  drop(): void;
}

/** One game's line to the server. It keeps each move, action and chat line, and sends it again, until it is answered. */
export class GameConnection {
  readonly local: Store<LocalGame>;
  readonly lost: Store<boolean>;
  private readonly socket: Socket<GameMessage, GameRequest>;
  /** Oldest first. */
  private readonly outbox: Store<Unanswered[]>;
  /** Whether the snapshot has come on this line. Until then requests wait, so that they keep their order. */
  private greeted = false;
  /** When the present position appeared, if this browser saw it happen. */
  private thinkingSince?: number;

  constructor(game: GameView) {
    this.local = createStore<LocalGame>({ game, at: performance.now() });
    this.socket = api.games.socket(game.info.id, (message) => this.receive(message));
    this.lost = this.socket.lost;
    this.lost.subscribe(() => {
      this.greeted = false;
    });
    this.outbox = createTabList(`unsent.${game.info.id}`);
    this.dropOutdated(game);
    for (const { request } of this.outbox.get()) {
      if (request.type === "move") this.showMove(request.id, request.text);
      if (request.type === "chat") this.showLine(request.id, request.text);
    }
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
    const { pending, game } = this.local.get();
    if (pending) return;
    const [id, ply] = [randomId(), game.moves.length];
    const shown = this.showMove(id, text);
    return {
      name: shown ? writeMoves(shown.san) : text,
      send: () => {
        const thinkMs = this.thinkingSince && Math.round(performance.now() - this.thinkingSince);
        this.request({ type: "move", id, ply, text, thinkMs });
      },
      drop: () => {
        const now = this.local.get();
        if (now.pending?.id === id) this.local.set({ ...now, pending: undefined });
      },
    };
  }

  /** To ask again for what is still unanswered does nothing. */
  act(action: Action): void {
    if (this.outbox.get().some(({ request }) => request.type === "act" && request.action === action)) return;
    this.request({ type: "act", id: randomId(), ply: this.local.get().game.moves.length, action });
    this.dismissProblem();
  }

  say(text: string): void {
    const id = randomId();
    this.showLine(id, text);
    this.request({ type: "chat", id, text });
  }

  dismissProblem(): void {
    const local = this.local.get();
    if (local.problem) this.local.set({ ...local, problem: undefined });
  }

  private showMove(id: number, text: string): LegalMove | undefined {
    const local = this.local.get();
    const move = findMove(local.game.state.legal, text);
    this.local.set({ ...local, problem: undefined, pending: move && { id, move } });
    return move;
  }

  private showLine(id: number, text: string): void {
    const local = this.local.get();
    const line = { id, text, after: local.game.chat?.length ?? 0 };
    this.local.set({ ...local, unsentLines: [...(local.unsentLines ?? []), line] });
  }

  private request(request: Unanswered["request"]): void {
    this.outbox.set([...this.outbox.get(), { request, fen: latestFen(this.local.get().game) }]);
    if (this.greeted) this.socket.send(request);
  }

  private keep(wanted: (entry: Unanswered) => boolean): void {
    this.outbox.set(this.outbox.get().filter(wanted));
  }

  /** A move, or a takeback, that was meant for another position has either arrived or lost its point. */
  private dropOutdated(game: GameView): void {
    this.keep(({ request, fen }) => {
      const isBound =
        request.type === "move" || (request.type === "act" && request.action === "offerTakeback");
      return game.you !== null && (!isBound || fen === latestFen(game));
    });
  }

  private receive(message: GameMessage): void {
    const before = this.local.get();
    const after = receive(before, message, performance.now());
    if (before.game.moves.length !== after.game.moves.length) {
      this.thinkingSince = message.type === "update" ? performance.now() : undefined;
    }
    if ("id" in message) this.keep(({ request }) => request.id !== message.id);
    if (message.type === "snapshot" && !this.greeted) {
      this.greeted = true;
      this.dropOutdated(message.game);
      for (const { request } of this.outbox.get()) this.socket.send(request);
    }
    if (after !== before) this.local.set(after);
  }
}

function randomId(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
