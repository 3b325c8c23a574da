//! What can be wrong with a file of puzzles.

use std::io;

use tabiya_i18n::{Message, msg};
use tabiya_pgn::input_fault;

use crate::puzzles::PuzzleError;

#[derive(Debug)]
pub enum CsvError {
    /// Reading goes on after this one, and after no other.
    Row {
        line: u64,
        cause: RowError,
    },
    Unreadable(io::Error),
    NoHeader,
    NotText,
    LongRow,
}

#[derive(Debug)]
pub enum RowError {
    NoFen,
    NoSolution,
    Number { column: &'static str, text: String, least: i32, most: i32 },
    Theme(String),
    TooManyThemes(usize),
    TooManyCells,
    OpenQuote,
    RepeatedColumn,
    Puzzle(PuzzleError),
}

impl From<csv::Error> for CsvError {
    fn from(error: csv::Error) -> CsvError {
        match error.kind() {
            csv::ErrorKind::Io(error) if error.kind() == super::text::LONG_ROW => CsvError::LongRow,
            _ => CsvError::Unreadable(error.into()),
        }
    }
}

impl CsvError {
    pub fn message(&self) -> Message {
        match self {
            Self::Row { line, cause } => {
                msg!("puzzle-file-row", line = *line, cause = cause.message())
            }
            Self::Unreadable(cause) => msg!("puzzle-file-unreadable", cause = input_fault(cause)),
            Self::NoHeader => msg!("puzzle-file-no-header"),
            Self::NotText => msg!("puzzle-file-not-text"),
            Self::LongRow => msg!("puzzle-file-long-row"),
        }
    }
}

impl RowError {
    fn message(&self) -> Message {
        match *self {
            Self::NoFen => msg!("puzzle-no-fen"),
            Self::NoSolution => msg!("puzzle-no-solution"),
            Self::Number { column, ref text, least, most } => {
                msg!("puzzle-bad-number", column, text, least, most)
            }
            Self::Theme(ref text) => msg!("puzzle-bad-theme", text),
            Self::TooManyThemes(count) => msg!("puzzle-too-many-themes", count),
            Self::TooManyCells => msg!("puzzle-too-many-cells"),
            Self::OpenQuote => msg!("puzzle-open-quote"),
            Self::RepeatedColumn => msg!("puzzle-repeated-column"),
            Self::Puzzle(ref cause) => cause.message(),
        }
    }
}
