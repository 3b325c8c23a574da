// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  BoardSummary,
  GameId,
  GameRemark,
  Problem,
  RepertoireTerms,
  StudyRight,
} from ".";

export type ChapterName = { name: string, };

export type ChapterVersion = { revision: number, changedAt: number,
/**
 * Who changed it last, if the asker may know.
 */
author: string | null, summary: BoardSummary, };

export type ChaptersImport = {
/**
 * Words by which to tell a wrong encoding. If they are here, nothing was added.
 */
sample: string | null, added: Array<StudyChapter>, failures: Array<GameRemark>, warnings: Array<GameRemark>, };

export type ChaptersQuery = {
/**
 * Such as `windows-1251`. Without it the server guesses.
 */
encoding?: string,
/**
 * The user has seen how the letters are read.
 */
confirmed?: boolean, };

export type ListedStudy = { about: StudyAbout, usedAt: number, chapters: number,
/**
 * The asker's cards of it that have come back.
 */
due: number, };

export type NewStudy = { terms: StudyTerms,
/**
 * The first chapter's first moves, in UCI.
 */
moves: Array<string>, };

export type Presenter = {
/**
 * If the asker may know it.
 */
name: string | null, isThisTab: boolean, chapter: string, path: string, };

export type ShareChange = { with: SharedWith,
/**
 * None ends it.
 */
right: StudyRight | null, };

export type SharedWith = { "type": "person", name: string, } | { "type": "class", id: GameId, } | { "type": "link" };

export type StudyAbout = { id: string, name: string, owner: string,
/**
 * The asker's.
 */
right: StudyRight, repertoire: RepertoireTerms | null, };

export type StudyChapter = { id: string,
/**
 * Empty if it goes by its number.
 */
name: string, };

export type StudyExport = {
/**
 * Without it, all.
 */
chapter?: string, };

export type StudyMessage = { "type": "study", study: StudyView, } | { "type": "edited", chapter: string, revision: number, } | { "type": "presenter", presenter: Presenter | null, } | { "type": "refused", problem: Problem, } | { "type": "pong" };

export type StudyRequest = { "type": "present", chapter: string, path: string, } | { "type": "stop" } | { "type": "ping" };

export type StudyShare = { with: SharedWith, name: string, right: StudyRight | null, };

export type StudySharing = { url: string,
/**
 * The address works on this computer alone.
 */
localOnly: boolean, link: StudyRight | null,
/**
 * Each class that the owner teaches, and whoever else has a right.
 */
shares: Array<StudyShare>, };

export type StudyTerms = { name: string, repertoire: RepertoireTerms | null, };

export type StudyView = { about: StudyAbout, chapters: Array<StudyChapter>,
/**
 * Only for those who may bring them back.
 */
removed: Array<StudyChapter>, };
