//! The public API, as another program meets it.

mod bulk;
mod challenges;
mod export;
mod guards;
mod imports;
mod players;
mod playing;
pub mod program;
mod puzzles;
mod tablebase;
mod terms;
mod users;
mod watching;
