// Written by crates/server/src/protocol/typescript.rs. Do not edit.

export type Session = { user: Me | null, settings: SiteSettings,
/**
 * Where others on the network reach this server, such as `http://192.168.1.5:8064`. None on loopback.
 */
lanUrl: string | null, };

export type Me = {
/**
 * Stays the same when a guest signs up, and is never anybody else's.
 */
id: string,
/**
 * A guest has a name too, such as `Guest-k3x9ab`, which the routes under `/users` accept.
 */
name: string, guest: boolean, admin: boolean, preferences: Preferences, };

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

export type SiteSettings = { registration: boolean, guests: boolean, chat: boolean, };

/**
 * A name is 2 to 20 ASCII letters, digits, `-` or `_`. A password is 8 to 128 characters.
 */
export type Credentials = { name: string, password: string, };

export type Password = { password: string, };

export type PasswordChange = { current: string, new: string, };

export type TokenRequest = { label: string, };

export type ApiToken = { id: string, label: string, createdAt: number, };

export type NewApiToken = { token: ApiToken,
/**
 * Shown this once; the server keeps only its hash.
 */
secret: string, };

export type UserQuery = { prefix?: string,
/**
 * The `next` of the page before.
 */
cursor?: string, };

export type UserPage = { users: Array<ManagedUser>, next: string | null, };

export type ManagedUser = { name: string, admin: boolean, suspended: boolean, createdAt: number, };

export type Suspension = { suspended: boolean, };

export type SignIn = { name: string, password: string,
/**
 * A guest's answer to the offer. What is not taken along is deleted.
 */
takeAlong?: boolean, };

export type SignInAnswer = { "signedIn": Session } | { "offer": Belongings };

/**
 * How much a user would miss.
 */
export type Belongings = { runningGames: number, games: number, reviews: number, cards: number, puzzles: number, stars: number, studies: number, };
