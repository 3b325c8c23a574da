//! Tabiya's server: accounts, live games and the embedded web app. The crate is internal.
//!
//! Each feature is a folder. Its services know nothing of HTTP, and its `routes` are a thin adapter over them.

mod accounts;
mod app;
mod assets;
mod cluster;
mod coach;
mod connections;
mod fair_play;
mod feeds;
mod files;
mod games;
mod glicko;
mod http;
mod lessons;
mod lichess;
mod limits;
mod lobby;
mod loss;
mod memory;
mod metrics;
mod notes;
mod openings;
mod pauses;
mod practice;
mod profiles;
pub mod protocol;
mod puzzles;
mod random;
mod scheduler;
mod serve;
mod upload;

pub use accounts::Operator;
pub use http::{Front, HostName, Network, PublicUrl};
pub use memory::allow_huge_pages;
pub use serve::{Hosting, Server, StartError};
pub use tabiya_store::Location;

type Result<T, E = protocol::Problem> = std::result::Result<T, E>;

/// No lock here guards an invariant that a panic could break, so a poisoned one is still good.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
