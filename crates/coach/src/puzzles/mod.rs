//! Puzzles: finding them in games, reading and writing them as CSV, and judging answers.

mod csv;
mod difficulty;
mod entry;
mod mine;
mod puzzle;
mod shipped;
mod themes;

pub use csv::{CSV_HEADER, CsvError, CsvReader, RowError, csv_row};
pub use difficulty::{TRAITS, estimate, traits};
pub use entry::Entry;
pub use mine::Miner;
pub use puzzle::{Puzzle, PuzzleError, Verdict};
pub use shipped::shipped;
