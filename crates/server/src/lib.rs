//! Tabiya's server.
