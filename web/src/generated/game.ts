// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  ByColor,
  Color,
  Computer,
  GameEnd,
  GameId,
  LegalMove,
  Offer,
  PlayedMove,
  PositionView,
  Problem,
  Speed,
  Square,
  Variant,
} from ".";

/**
 * To decline one's own offer withdraws it.
 */
export type Action = "abort" | "resign" | "offerDraw" | "acceptDraw" | "declineDraw" | "claimDraw" | "offerTakeback" | "acceptTakeback" | "declineTakeback" | "claimWin" | "callDraw" | "offerRematch" | "acceptRematch" | "declineRematch" | "berserk";

export type ChatLine = { color: Color, name: string, text: string, };

export type ClockView = { whiteMs: number, blackMs: number, running: Color | null,
/**
 * What is left of the delay; the running clock stands still for this long.
 */
delayMs: number,
/**
 * Below this a player is short of time.
 */
lowMs: number, };

/**
 * What never changes in a game.
 */
export type GameInfo = { id: GameId, players: ByColor<PlayerView>, variant: Variant,
/**
 * The time control as text, such as `5+3`.
 */
clock: string | null, speed: Speed, rated: boolean, createdAt: number, tournament: GameId | null,
/**
 * Paired in a lesson, or homework. It is played without the engine's help.
 */
setByTeacher: boolean, };

export type GameMessage = { "type": "snapshot", game: GameView, } | { "type": "update", keep: number, moves: Array<PlayedMove>, state: GameState, } | { "type": "ack", id: number, } | { "type": "refused", id: number | null, problem: Problem, } | { "type": "chat", line: ChatLine, } | { "type": "pong" };

/**
 * `id` is a random 32-bit number. Send each request that has one again, unchanged, after each reconnection until an `ack`
 * or a `refused` names it: it is applied once. `ply` is how many moves the sender's list held.
 */
export type GameRequest = { "type": "move", id: number, ply: number, text: string,
/**
 * How long the player had the position, from which the server works out the lag.
 */
thinkMs?: number, } | { "type": "act", id: number, ply: number, action: Action, } | { "type": "chat", id: number, text: string, } | { "type": "ping" };

/**
 * All that changes in a game but its moves, as one viewer sees it at the moment of sending.
 */
export type GameState = {
/**
 * The number of the game's last event.
 */
number: number, clock: ClockView | null,
/**
 * Empty unless it is this viewer's turn.
 */
legal: Array<LegalMove>,
/**
 * What this viewer may do now: show a button for each.
 */
can: Array<Action>,
/**
 * Whether this viewer may ask for a hint now.
 */
canHint: boolean, drawOffer: Color | null, takebackOffer: Color | null, rematchOffer: Color | null,
/**
 * This viewer's offer that the opponent has turned down, until the viewer does something else.
 */
declined: Offer | null,
/**
 * The next game, once a rematch is agreed.
 */
rematch: GameId | null,
/**
 * The time left for a first move, after which the game is aborted or forfeited.
 */
firstMoveMs: number | null, present: ByColor<boolean>, berserk: ByColor<boolean>,
/**
 * The time until this viewer may claim against an opponent who has left. An update follows when it is up.
 */
claimInMs: number | null, spectators: number, end: GameEnd | null,
/**
 * A sentence to show while nobody can move and the clocks stand still.
 */
interruption?: string, };

export type GameView = { info: GameInfo,
/**
 * None for a spectator.
 */
you: Color | null, start: PositionView, moves: Array<PlayedMove>, state: GameState,
/**
 * None where this viewer has no chat: it is switched off, or the opponent is the computer, or they only watch.
 */
chat: Array<ChatLine> | null, };

export type Hint = { uci: string, san: string, from: Square, to: Square, };

export type PlayerKind = "account" | "guest" | "computer" | "deleted";

export type PlayerView = {
/**
 * Always fit to show, also for the computer and for a deleted account.
 */
name: string, kind: PlayerKind, computer: Computer | null,
/**
 * An account's rating at this speed when the game began.
 */
rating: number | null, provisional: boolean, };
