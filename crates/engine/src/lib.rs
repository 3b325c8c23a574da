//! Tabiya's chess engine.
