//! Every SQL statement and migration of Tabiya. The crate is internal; the format that it stores is kept for ever.
//!
//! Each feature adds its own methods to [`Store`]. The SQL keeps to what SQLite and PostgreSQL share: `$1`
//! placeholders, `BIGINT` for flags and for times (milliseconds since 1970), and JSON as text.

mod accounts;
pub mod backup;
mod classes;
mod coach;
mod database;
mod error;
mod games;
mod library;
mod servers;
mod studies;
mod teaching;
mod tournaments;

pub use accounts::*;
pub use classes::*;
pub use coach::*;
pub use database::{Access, Location, PostgresUrl, Store, now};
pub use error::{Error, Result};
pub use games::*;
pub use library::*;
pub use servers::{Follower, MessageBatch, NEWS_LIFE, ServerId};
pub use studies::*;
pub use teaching::*;
pub use tournaments::*;

/// What these mutexes guard stays whole even if a holder panics.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
