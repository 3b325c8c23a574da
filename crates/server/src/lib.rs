//! Tabiya's server: accounts, live games and the embedded web app. The crate is internal.
//!
//! `wiring` puts the layers together, and `docs/architecture.md` explains them.

#[macro_use(msg)]
extern crate tabiya_i18n;

#[macro_use]
pub mod protocol;

mod features;
mod games;
mod lichess;
mod operator;
mod platform;
mod serve;
mod wiring;

pub use features::host::Hosting;
pub use features::host::owner::Entrance;
pub use operator::Operator;
pub use platform::http::{Call, Front, HostName, Network, PublicUrl, Rule};
pub use platform::memory::allow_huge_pages;
pub use serve::{Server, StartError};
pub use tabiya_store::Location;

type Result<T, E = protocol::Problem> = std::result::Result<T, E>;

/// No lock here guards an invariant that a panic could break, so a poisoned one is still good.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
