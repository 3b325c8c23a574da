// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  Belongings,
  GameId,
  Preferences,
  SiteSettings,
} from ".";

export type ApiToken = { id: string, label: string, createdAt: number, };

/**
 * A name is 2 to 20 letters of any one script, digits, `-` or `_`. A password is 8 to 128 characters.
 */
export type Credentials = { name: string, password: string, };

export type ManagedUser = { name: string, admin: boolean, teacher: boolean, suspended: boolean, createdAt: number, };

export type Me = {
/**
 * Stays the same when a guest signs up, and is never anybody else's.
 */
id: string,
/**
 * A guest has a name too, such as `Guest-k3x9ab`, which the routes under `/users` accept.
 */
name: string, guest: boolean, admin: boolean,
/**
 * Teaches a class, or may make one.
 */
teacher: boolean,
/**
 * Only a pupil has one.
 */
class: GameId | null,
/**
 * What a pupil's teacher has chosen for the class.
 */
classLanguage: string | null, preferences: Preferences, };

export type NewApiToken = { token: ApiToken,
/**
 * Shown this once; the server keeps only its hash.
 */
secret: string, };

export type Password = { password: string, };

export type PasswordChange = { current: string, new: string, };

export type Session = { user: Me | null,
/**
 * Of the pupils whom the user teaches, by username.
 */
realNames: { [key in string]?: string }, settings: SiteSettings,
/**
 * Where others on the network reach this server, such as `http://192.168.1.5:8064`. None on loopback.
 */
lanUrl: string | null, };

export type SignIn = {
/**
 * Empty if the password is the code from a pupil's card.
 */
name: string, password: string,
/**
 * A guest's answer to the offer. What is not taken along is deleted.
 */
takeAlong?: boolean, };

export type SignInAnswer = { "signedIn": Session } | { "offer": Belongings };

export type Suspension = { suspended: boolean, };

export type TeacherRole = { teacher: boolean, };

export type TokenRequest = { label: string, };

export type UserPage = { users: Array<ManagedUser>, next: string | null, };

export type UserQuery = { prefix?: string,
/**
 * The `next` of the page before.
 */
cursor?: string, };
