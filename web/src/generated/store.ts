// Written by crates/server/tests/server/typescript.rs. Do not edit.

export type SiteSettings = { registration: boolean, guests: boolean, chat: boolean, };

/**
 * What is left out stays as it is.
 */
export type SiteSettingsChange = { registration?: boolean, guests?: boolean, chat?: boolean, };

/**
 * How much a user would miss.
 */
export type Belongings = { runningGames: number, games: number, reviews: number, cards: number, puzzles: number, stars: number, studies: number, };

/**
 * The preferences that the server acts on. Those of the app alone go under `/me/values`.
 */
export type Preferences = {
/**
 * Claim threefold repetition and the fifty-move rule without asking, from the next game on.
 */
autoClaim: boolean, acceptChallenges: boolean,
/**
 * Have each game reviewed when it ends, from the next one on.
 */
autoReview: boolean, };

/**
 * What is left out stays as it is.
 */
export type PreferencesChange = { autoClaim?: boolean, acceptChallenges?: boolean, autoReview?: boolean, };

/**
 * What is left out stays as it is.
 */
export type ClassChange = { name?: string, chat?: boolean,
/**
 * Empty for none.
 */
language?: string,
/**
 * The pupils of an archived class keep all that they have, but are suspended.
 */
archived?: boolean, };

export type ReviewTally = { all: number, reviewed: number, queued: number, };

export type ChallengeStatus = "open" | "accepted" | "declined" | "cancelled";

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

export type Offer = "draw" | "takeback" | "rematch";

export type Results = { wins: number, draws: number, losses: number, };

export type ByColor<T> = { white: T, black: T, };

export type Color = "white" | "black";

/**
 * One of the computer's opponents.
 */
export type Computer = { "type": "level", level: number, } | { "type": "rated", rating: number, } | { "type": "classic" };

/**
 * What a player can ask of a game against the computer.
 */
export type ComputerOptions = {
/**
 * It takes as long over a move as a person might.
 */
takesTime: boolean,
/**
 * The result decides how strong the next such opponent is.
 */
follows: boolean,
/**
 * Moves that stand on the board when the game begins, as they were typed.
 */
opening: string, };

export type EndCause = "aborted" | "forfeit" | "checkmate" | "resignation" | "timeout" | "abandoned" | "agreement" | "stalemate" | "insufficientMaterial" | "deadPosition" | "threefold" | "fivefold" | "fiftyMoves" | "seventyFiveMoves";

export type GameEnd = {
/**
 * None for a draw and for an aborted game.
 */
winner: Color | null, cause: EndCause, ratingChange: ByColor<number> | null,
/**
 * Not the rating at the start plus the change, if another game has ended meanwhile. Early games lack it.
 */
ratingAfter?: ByColor<number>, };

/**
 * Eight letters and digits. A challenge and the game that comes of it share one.
 */
export type GameId = string;

export type GameResult = "win" | "draw" | "loss";

export type Speed = "ultraBullet" | "bullet" | "blitz" | "rapid" | "classical" | "correspondence";

export type Variant = "standard" | "chess960";

export type ImportState = "uploading" | "waiting" | "done";

export type RepertoireTerms = { color: Color,
/**
 * Of the opponents to expect.
 */
rating: number, };

/**
 * Each includes those before it.
 */
export type StudyRight = "read" | "edit" | "own";

export type ChapterChange = { "type": "rename", name: string, } | { "type": "moveUp" } | { "type": "remove" } | { "type": "bringBack" } | { "type": "erase" };

export type Homework = { id: GameId, title: string, dueAt: number, tasks: Array<HomeworkTask>, };

/**
 * Stored as JSON for good: add fields with defaults, and rename none.
 */
export type HomeworkTask = { title: string, kind: TaskKind, };

export type TaskKind = { "type": "lesson", stage: string, } | { "type": "positions", count: number, } | { "type": "game", computer: Computer, fen: string | null, mustWin: boolean, };

export type MistakeKind = {
/**
 * None where no cause was proved.
 */
motif?: string | null,
/**
 * Whether the motif was the pupil's to play, and not the opponent's.
 */
missed: boolean, };
