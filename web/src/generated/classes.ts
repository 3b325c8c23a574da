// Written by crates/server/src/platform/http/typescript.rs. Do not edit.
import type {
  GameId,
} from ".";

export type SignInCard = {
/**
 * The username.
 */
name: string, realName: string, code: string, };

export type CardRequest = {
/**
 * Usernames.
 */
pupils: Array<string>, };

export type CardSheet = {
/**
 * The page that takes a code.
 */
url: string, localOnly: boolean,
/**
 * One for each card.
 */
qrSvgs: Array<string>, };

export type ClassListQuery = { encoding?: string, };

export type NewPupils = {
/**
 * Real names.
 */
names: Array<string>, };

export type ClassList = { pupils: Array<ListedPupil>, remarks: Array<ListRemark>,
/**
 * Some words by which a person can tell a wrong encoding, unless the file leaves no doubt.
 */
sample: string | null, };

export type ListRemark = { line: number, text: string,
/**
 * The row may be a pupil's, and could not be read.
 */
isFault: boolean, };

export type ListedPupil = { name: string,
/**
 * The class has them already.
 */
isKnown: boolean, };

export type ClassView = { id: GameId, name: string, chat: boolean, language: string | null, archived: boolean,
/**
 * The viewer does.
 */
teaches: boolean, teachers: Array<string>, pupils: Array<PupilView>, };

export type ListedClass = { id: GameId, name: string, archived: boolean, };

export type NewClass = { name: string, };

export type PupilView = { name: string,
/**
 * Only for teachers.
 */
realName: string | null,
/**
 * Has a page open.
 */
present: boolean,
/**
 * At the speed that they have played most.
 */
rating: number, };

export type PupilChange = { realName: string, };

export type PupilMove = {
/**
 * Usernames.
 */
pupils: Array<string>,
/**
 * Another class of the same teacher.
 */
to: GameId, };
