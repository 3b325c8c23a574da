// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  ChallengeStatus,
  Color,
  Computer,
  ComputerOptions,
  GameId,
  GameInfo,
  GameSetup,
  PlayerView,
  PositionView,
  Problem,
  Speed,
} from ".";

/**
 * From an invitation's link.
 */
export type Wish = { color?: Color, };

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
 * The server listens on loopback only, so the link works on this computer alone.
 */
localOnly: boolean, };

export type ChallengeRequest = {
/**
 * None makes an invitation that the first person with the link may accept.
 */
opponent: string | null, setup: GameSetup, };

export type ComputerRequest = { computer: Computer, setup: GameSetup, options: ComputerOptions, };

export type LiveGame = { info: GameInfo, position: PositionView, };

export type Lobby = {
/**
 * At most 100, and always the viewer's own.
 */
seeks: Array<Seek>, playersOnline: number, gamesInPlay: number, };

/**
 * A game that the viewer is playing.
 */
export type OwnGame = { info: GameInfo, you: Color, };

/**
 * A player has one seek at a time. It lasts while they have the site's socket open, and until a game of theirs starts.
 */
export type Seek = { id: GameId, player: PlayerView, setup: GameSetup, speed: Speed, };

/**
 * A seek that suits a waiting one starts the game at once.
 */
export type SeekAnswer = { "type": "waiting", seek: Seek, } | { "type": "started", game: GameId, };

export type SiteMessage = { "type": "hello", challenges: Array<Challenge>, games: Array<OwnGame>, } | { "type": "challenge", challenge: Challenge, } | { "type": "gameStarted", game: OwnGame, } | { "type": "gameEnded", id: GameId, } | { "type": "lesson" } | { "type": "lobby", lobby: Lobby, } | { "type": "refused", problem: Problem, } | { "type": "pong" };

export type SiteRequest = { "type": "watchLobby", on: boolean, } | { "type": "ping" };

export type Started = { game: GameId, };
