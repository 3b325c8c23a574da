//! What the store promises on its own, on SQLite and on PostgreSQL. The server's tests cover the queries through
//! their routes.

#![allow(clippy::unwrap_used)]

mod accounts;
mod coach;
mod games;
mod opening;
mod owners;
mod place;
#[path = "../postgres/mod.rs"]
mod postgres;
mod servers;
