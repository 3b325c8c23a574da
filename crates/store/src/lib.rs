//! Tabiya's database. The crate is internal; the format that it stores is kept for ever.
//!
//! Statements that several parts of the program share are methods of [`Store`], and a feature runs its own with
//! [`query!`]. The SQL keeps to what SQLite and PostgreSQL share: `$1` placeholders, `BIGINT` for flags and for times
//! (milliseconds since 1970), and JSON as text.

#[macro_use]
mod database;

mod accounts;
pub mod backup;
mod classes;
mod coach;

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
pub use database::{Access, Cell, FromRow, Location, PostgresUrl, Query, Row, Store, ToCell, now};
pub use error::{Error, Result};
pub use games::*;
pub use library::*;
pub use servers::{Follower, MessageBatch, NEWS_LIFE, ServerId};
/// What a transaction's `commit` fails with.
pub use sqlx::Error as SqlError;
pub use studies::*;
pub use teaching::*;
pub use tournaments::*;

/// What these mutexes guard stays whole even if a holder panics.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
