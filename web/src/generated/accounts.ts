// Written by crates/server/src/platform/http/typescript.rs. Do not edit.

export type AnyJson = unknown;
