//! The public API, as another program meets it.

mod challenges;
mod export;
mod guards;
mod playing;
pub mod program;
mod users;
