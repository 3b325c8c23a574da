//! Tabiya's server.

pub mod assets;
pub mod protocol;
