//! The terminal game.
//!
//! A [`table::Table`] is a game being played: on this machine (`local`, kept in a file by `saving`)
//! or on a server (`online`). A [`Session`] is one person's view of a table and obeys what they
//! type. Two front ends show a session: the full `screen`, and plain `lines` for pipes.

mod interrupt;
pub mod lines;
pub mod local;
pub mod online;
pub mod saving;
pub mod screen;
mod session;
mod table;
pub mod text;

pub use session::{Request, Session};
