//! The workshop behind the engine: it drives outside UCI engines, labels positions with them and
//! trains networks on the labels.
//!
//! This crate is internal to Tabiya. Only the format of its training files is stable.

pub mod arena;
pub mod data;
pub mod epd;
pub mod label;
pub mod train;
pub mod uci;
