// Written by crates/server/tests/server/typescript.rs. Do not edit.

export type BackupFile = { name: string, kind: BackupKind, madeAt: number, bytes: number, };

export type BackupKind = "daily" | "manual" | "uploaded" | "replaced";

export type Restored = {
/**
 * If there is one, the data is as it was.
 */
failure: string | null, };

export type BackupContents = { users: number, games: number, };

export type BackupList = { folder: string,
/**
 * How many daily ones are kept.
 */
daily: number, files: Array<BackupFile>, failure: string | null, restored: Restored | null, };

export type RoomView = {
/**
 * None where the server's flags decide who reaches it.
 */
open: boolean | null, url: string | null, qrSvg: string | null, localUrl: string | null,
/**
 * That of `url` comes first.
 */
addresses: Array<string>,
/**
 * Why an address could not be opened, in the system's words.
 */
fault: string | null, };

export type RoomWish = { open: boolean,
/**
 * Which of several addresses to show.
 */
address?: string, };
