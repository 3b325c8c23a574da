//! Lessons, reviews, drills and puzzles. This crate is internal to Tabiya.

pub mod common;
pub mod drills;
pub mod explain;
pub mod lessons;
pub mod motifs;
mod points;
pub mod puzzles;
pub mod repertoire;
pub mod review;
mod text;
