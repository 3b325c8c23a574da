//! Tabiya's server.

pub mod protocol;
