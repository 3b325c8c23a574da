import type { ClockReading } from "../board/clock";
import { positionAfter, preview } from "../board/placement";
import type { GameMessage, GameView, LegalMove, PlayedMove, Problem } from "../generated";

/** A game as this browser knows it: what the server said, and what the player has done since. */
export interface LocalGame {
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

/** The game after a message from the server. */
export function receive(local: LocalGame, message: GameMessage, now: number): LocalGame {
  const { game } = local;
  switch (message.type) {
    case "snapshot":
      return withGame(local, message.game, now);
    case "update": {
      const moves = [...game.moves.slice(0, message.keep), ...message.moves];
      return withGame(local, { ...game, moves, state: message.state }, now);
    }
    case "ack":
      return answered(local, message.id);
    case "refused":
      return {
        ...answered(local, message.id),
        problem: message.problem,
        refusedLine: local.unsentLines?.find(({ id }) => id === message.id),
      };
    case "chat":
      return { ...local, game: { ...game, chat: [...(game.chat ?? []), message.line] } };
    case "pong":
      return local;
  }
}

function answered(local: LocalGame, request: number | null): LocalGame {
  return {
    ...local,
    pending: local.pending?.id === request ? undefined : local.pending,
    unsentLines: local.unsentLines?.filter(({ id }) => id !== request),
  };
}

function withGame(local: LocalGame, game: GameView, at: number): LocalGame {
  const unmoved =
    local.game.moves.length === game.moves.length &&
    latestFen(local.game) === latestFen(game) &&
    !game.state.end;
  return unmoved ? { ...local, game, at } : { game, at, unsentLines: local.unsentLines };
}

export function latestFen(game: GameView): string {
  return positionAfter(game).fen;
}

/** The chat lines still on their way. The server tells a line before it confirms it, and it must not show twice. */
export function linesOnTheirWay({ game: { chat, you }, unsentLines = [] }: LocalGame): UnsentLine[] {
  return unsentLines.filter(
    ({ text, after }) => !chat?.slice(after).some((line) => line.color === you && line.text === text),
  );
}

/** The moves to show, the unconfirmed one included. */
export function shownMoves({ game, pending }: LocalGame): PlayedMove[] {
  if (!pending) return game.moves;
  const position = preview(positionAfter(game), pending.move);
  return [...game.moves, { uci: pending.move.uci, san: pending.move.san, position, clockMs: null }];
}

/** Always the server's clocks: an unconfirmed move stops nothing, just as on the server. */
export function clockOf({ game, at }: LocalGame): ClockReading | null {
  return game.state.clock && { ...game.state.clock, at };
}
