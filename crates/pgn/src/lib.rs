//! Reads and writes PGN.
