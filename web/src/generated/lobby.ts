// Written by crates/server/src/protocol/typescript.rs. Do not edit.
import type { Color, PositionView, Variant } from "./board";
import type { Computer, GameId, GameInfo, PlayerView, Speed } from "./game";
import type { Problem } from "./problem";

/**
 * A rated game is standard chess from the start, between two accounts, with the same clock for both.
 */
export type GameSetup = {
/**
 * Such as `5+3`, `5d3` (delay), `40/90+30,30+30` (periods) or `5+3:3+0` (White's, then Black's).
 */
clock: string | null, rated: boolean,
/**
 * The colour of whoever asks. None draws lots.
 */
color: Color | null, variant: Variant,
/**
 * None is the usual start, or a random one in Chess960.
 */
fen: string | null, };

/**
 * A player has one seek at a time. It lasts while they have the site's socket open, and until a game of theirs starts.
 */
export type Seek = { id: GameId, player: PlayerView, setup: GameSetup, speed: Speed, };

/**
 * A seek that suits a waiting one starts the game at once.
 */
export type SeekAnswer = { "type": "waiting", seek: Seek, } | { "type": "started", game: GameId, };

export type Started = { game: GameId, };

export type Lobby = {
/**
 * At most 100, and always the viewer's own.
 */
seeks: Array<Seek>, playersOnline: number, gamesInPlay: number, };

export type ChallengeRequest = {
/**
 * None makes an invitation that the first person with the link may accept.
 */
opponent: string | null, setup: GameSetup, };

/**
 * The game takes the challenge's id.
 */
export type Challenge = { id: GameId, from: PlayerView, to: PlayerView | null, setup: GameSetup, speed: Speed, status: ChallengeStatus, createdAt: number,
/**
 * This and the next two come only from programs.
 */
name: string | null, expiresAt: number | null,
/**
 * Lichess's key, such as `later` or `tooFast`.
 */
declineReason: string | null, };

export type ChallengeStatus = "open" | "accepted" | "declined" | "cancelled";

export type ChallengePage = { challenge: Challenge,
/**
 * The link to pass on. It holds the network address when the asker came by loopback.
 */
url: string,
/**
 * The link's QR code: an SVG document, black on white.
 */
qrSvg: string,
/**
 * The server listens on loopback only, so the link works on this computer alone: suggest `tabiya serve --lan`.
 */
localOnly: boolean, };

export type ComputerRequest = { computer: Computer, setup: GameSetup, };

export type LiveGame = { info: GameInfo, position: PositionView, };

/**
 * A game that the viewer is playing.
 */
export type OwnGame = { info: GameInfo, you: Color, };

export type SiteRequest = { "type": "watchLobby", on: boolean, } | { "type": "ping" };

export type SiteMessage = { "type": "hello", challenges: Array<Challenge>, games: Array<OwnGame>, } | { "type": "challenge", challenge: Challenge, } | { "type": "gameStarted", game: OwnGame, } | { "type": "gameEnded", id: GameId, } | { "type": "lobby", lobby: Lobby, } | { "type": "refused", problem: Problem, } | { "type": "pong" };
