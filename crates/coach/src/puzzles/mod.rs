//! Puzzles: finding them in games, reading and writing them as CSV, and judging answers.

mod csv;
mod difficulty;
mod entry;
mod mine;
mod puzzle;
mod themes;

pub use csv::{CSV_HEADER, CsvError, CsvReader, RowError, csv_row};
pub use difficulty::{TRAITS, traits};
pub use entry::Entry;
pub use mine::Miner;
pub use puzzle::{Puzzle, PuzzleError, Verdict};

/// Positions and moves alone, so that themes and ratings are always those of today's code.
const SHIPPED: &str = include_str!("shipped.csv");

/// The puzzles that every server starts with, mined from games between the computer's levels.
pub fn shipped() -> Vec<Entry> {
    CsvReader::with_commas(SHIPPED.as_bytes()).flatten().collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_shipped_row_is_a_puzzle_of_its_own() {
        let ids: HashSet<String> = shipped().into_iter().map(|entry| entry.id).collect();
        assert_eq!(ids.len(), SHIPPED.lines().count() - 1);
        assert!(ids.len() >= 500);
    }
}
