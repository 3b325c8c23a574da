//! Lessons, reviews and puzzles.

pub mod explain;
pub mod lessons;
pub mod motifs;
mod points;
pub mod review;
mod text;
