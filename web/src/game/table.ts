import type { ClockReading } from "../board/clock";
import { preview } from "../board/placement";
import type { GameMessage, GameView, LegalMove, PlayedMove, PositionView, Problem } from "../generated";

/** A game as this browser knows it: what the server said, and what the player has done since. */
export interface Table {
  game: GameView;
  /** The `performance.now()` at which `game.state` arrived. */
  at: number;
  /** The player's move, shown before the server has confirmed it. */
  pending?: { id: number; move: LegalMove };
  /** Why the last move or action was refused. It stands until the position changes. */
  problem?: Problem;
}

/** The table after a message from the server. */
export function receive(table: Table, message: GameMessage, now: number): Table {
  const { game, pending } = table;
  switch (message.type) {
    case "snapshot":
      return withGame(table, message.game, now);
    case "update": {
      const moves = [...game.moves.slice(0, message.keep), ...message.moves];
      return withGame(table, { ...game, moves, state: message.state }, now);
    }
    case "ack":
      return pending?.id === message.id ? { ...table, pending: undefined } : table;
    case "refused":
      return {
        ...table,
        problem: message.problem,
        pending: pending?.id === message.id ? undefined : pending,
      };
    case "chat":
      return { ...table, game: { ...game, chat: [...(game.chat ?? []), message.line] } };
    case "pong":
      return table;
  }
}

function withGame(table: Table, game: GameView, at: number): Table {
  const unmoved = table.game.moves.length === game.moves.length && !game.state.end;
  return unmoved ? { ...table, game, at } : { game, at };
}

/** The moves to show, the unconfirmed one included. */
export function shownMoves({ game, pending }: Table): PlayedMove[] {
  if (!pending) return game.moves;
  const position = preview(positionAfter(game.start, game.moves), pending.move);
  return [...game.moves, { uci: pending.move.uci, san: pending.move.san, position, clockMs: null }];
}

export function positionAfter(start: PositionView, moves: PlayedMove[], ply = moves.length): PositionView {
  return moves[ply - 1]?.position ?? start;
}

/** Always the server's clocks: an unconfirmed move stops nothing, just as on the server. */
export function clockOf({ game, at }: Table): ClockReading | null {
  return game.state.clock && { ...game.state.clock, at };
}
