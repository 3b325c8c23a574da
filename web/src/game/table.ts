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
  /** Why the last request was refused. */
  problem?: Problem;
  /** The player's chat lines that the server has not confirmed. */
  unsentLines?: UnsentLine[];
  /** The last of them that it refused. */
  refusedLine?: UnsentLine;
}

export interface UnsentLine {
  id: number;
  text: string;
  /** How many lines the chat had when it was written. */
  after: number;
}

/** The table after a message from the server. */
export function receive(table: Table, message: GameMessage, now: number): Table {
  const { game } = table;
  switch (message.type) {
    case "snapshot":
      return withGame(table, message.game, now);
    case "update": {
      const moves = [...game.moves.slice(0, message.keep), ...message.moves];
      return withGame(table, { ...game, moves, state: message.state }, now);
    }
    case "ack":
      return answered(table, message.id);
    case "refused":
      return {
        ...answered(table, message.id),
        problem: message.problem,
        refusedLine: table.unsentLines?.find(({ id }) => id === message.id),
      };
    case "chat":
      return { ...table, game: { ...game, chat: [...(game.chat ?? []), message.line] } };
    case "pong":
      return table;
  }
}

function answered(table: Table, request: number | null): Table {
  return {
    ...table,
    pending: table.pending?.id === request ? undefined : table.pending,
    unsentLines: table.unsentLines?.filter(({ id }) => id !== request),
  };
}

function withGame(table: Table, game: GameView, at: number): Table {
  const unmoved =
    table.game.moves.length === game.moves.length &&
    latestFen(table.game) === latestFen(game) &&
    !game.state.end;
  return unmoved ? { ...table, game, at } : { game, at, unsentLines: table.unsentLines };
}

export function latestFen({ start, moves }: GameView): string {
  return positionAfter(start, moves).fen;
}

/** The chat lines still on their way. The server tells a line before it confirms it, and it must not show twice. */
export function linesOnTheirWay({ game: { chat, you }, unsentLines = [] }: Table): UnsentLine[] {
  return unsentLines.filter(
    ({ text, after }) => !chat?.slice(after).some((line) => line.color === you && line.text === text),
  );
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
