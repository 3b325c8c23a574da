// Written by crates/server/tests/server/typescript.rs. Do not edit.

export type AnyJson = unknown;
