//! Lessons, reviews and puzzles.
