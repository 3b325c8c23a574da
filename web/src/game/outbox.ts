import type { GameRequest } from "../generated";

export interface Unanswered {
  request: Extract<GameRequest, { id: number }>;
  /** The position that the player saw. A move is meant for no other. */
  fen: string;
}

/** The requests of one game that the server has not answered, oldest first. They outlast a reload of the tab. */
export class Outbox {
  private readonly key: string;
  private waiting: Unanswered[] = [];

  constructor(game: string) {
    this.key = `tabiya.unsent.${game}`;
    try {
      this.waiting = JSON.parse(sessionStorage.getItem(this.key) ?? "[]");
    } catch {
      // Storage is switched off.
    }
  }

  get all(): readonly Unanswered[] {
    return this.waiting;
  }

  add(entry: Unanswered): void {
    this.save([...this.waiting, entry]);
  }

  keep(wanted: (entry: Unanswered) => boolean): void {
    this.save(this.waiting.filter(wanted));
  }

  private save(waiting: Unanswered[]): void {
    this.waiting = waiting;
    try {
      if (waiting.length > 0) sessionStorage.setItem(this.key, JSON.stringify(waiting));
      else sessionStorage.removeItem(this.key);
    } catch {
      // Storage is full or switched off: they are still sent while the page is open.
    }
  }
}
