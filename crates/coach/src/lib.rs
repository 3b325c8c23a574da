//! Lessons, reviews, drills and puzzles. This crate is internal to Tabiya.

pub mod common;
pub mod drills;
pub mod explain;
pub mod insights;
pub mod lessons;
pub mod level;
pub mod motifs;
mod points;
mod positional;
pub mod puzzles;
pub mod repertoire;
pub mod review;
mod text;
