//! Lichess's puzzle CSV, as it is published or as a spreadsheet saves it.

mod cells;
mod layout;
mod lines;

use std::io::{self, Read};

use thiserror::Error;

use super::{Entry, PuzzleError};
use layout::Layout;
use lines::Lines;

pub const CSV_HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";

/// Room for a title and notes above the table.
const MOST_LINES_ABOVE: u64 = 50;

/// A line to follow [`CSV_HEADER`].
pub fn csv_row(entry: &Entry) -> String {
    let Entry { id, fen, moves, rating, deviation, themes, game_url } = entry;
    let (themes, url) = (themes.join(" "), game_url.as_deref().unwrap_or_default());
    format!("{id},{fen},{moves},{rating},{deviation},0,0,{themes},{},", url.replace(',', "%2C"))
}

#[derive(Debug, Error)]
pub enum CsvError {
    /// Reading goes on after this one, and after no other.
    #[error("line {line} is no puzzle: {cause}")]
    Row { line: u64, cause: RowError },
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("it is no table of puzzles: no row at its top names the columns FEN and Moves")]
    NoHeader,
}

#[derive(Debug, Error)]
pub enum RowError {
    #[error("its {0} is missing")]
    Missing(&'static str),
    #[error("its {column}, \"{text}\", is not a number from {least} to {most}")]
    Number { column: &'static str, text: String, least: i32, most: i32 },
    #[error("\"{0}\" is not a theme, which is a short word of letters and digits")]
    Theme(String),
    #[error("it has {0} themes, far more than any puzzle")]
    TooManyThemes(usize),
    #[error("it has more cells than the table has columns; put quotes round those with commas")]
    TooManyCells,
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// Streams the puzzles of a plain, gzip or zstd file, checking each on the board.
pub struct CsvReader<R> {
    /// Gone once the file has ended or failed.
    lines: Option<Lines<R>>,
    layout: Option<Layout>,
    line: u64,
}

impl<R: Read> CsvReader<R> {
    pub fn new(input: R) -> CsvReader<R> {
        CsvReader { lines: Some(Lines::new(input)), layout: None, line: 0 }
    }

    fn next_entry(&mut self) -> Result<Option<Entry>, CsvError> {
        let Some(lines) = &mut self.lines else { return Ok(None) };
        while let Some(text) = lines.next_line()? {
            self.line += 1;
            // Files that were joined have a header each, not always the same.
            if let Some(layout) = Layout::from_header(text) {
                self.layout = Some(layout);
                continue;
            }
            if self.layout.is_none() {
                self.layout = Layout::from_lichess_row(text);
            }
            match &mut self.layout {
                Some(layout) => match layout.read(text) {
                    Ok(None) => {}
                    row => return row.map_err(|cause| CsvError::Row { line: self.line, cause }),
                },
                None if self.line > MOST_LINES_ABOVE => break,
                None => {}
            }
        }
        self.layout.as_ref().map(|_| None).ok_or(CsvError::NoHeader)
    }
}

impl<R: Read> Iterator for CsvReader<R> {
    type Item = Result<Entry, CsvError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_entry().transpose();
        if !matches!(next, Some(Ok(_) | Err(CsvError::Row { .. }))) {
            self.lines = None;
        }
        next
    }
}

#[cfg(test)]
mod tests;
