// Written by crates/server/src/platform/http/typescript.rs. Do not edit.
export { api } from "./api";
export type * from "./account";
export type * from "./accounts";
export type * from "./board";
export type * from "./coach";
export type * from "./computer";
export type * from "./game";
export type * from "./lesson";
export type * from "./lobby";
export type * from "./practice";
export type * from "./problem";
export type * from "./profile";
export type * from "./puzzle";
export type * from "./review";
export type * from "./store";
export type * from "./study";
export type * from "./tournament";
export type * from "./tournaments";
