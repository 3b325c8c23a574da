//! Lessons, reviews and puzzles.

pub mod lessons;
