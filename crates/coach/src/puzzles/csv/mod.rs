//! Lichess's puzzle CSV, as it is published or as a spreadsheet saves it.

mod cells;
mod error;
mod row;
mod text;

use std::io::Read;

use csv::{ReaderBuilder, StringRecord};
use tabiya_pgn::TextInput;

pub use error::{CsvError, RowError};

use super::Entry;
use row::Header;
use text::Text;

pub const CSV_HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";

/// Room for a title and notes above the table.
const MOST_LINES_ABOVE: u64 = 50;
const SNIFFED_LINES: usize = 20;

/// A line to follow [`CSV_HEADER`].
pub fn csv_row(entry: &Entry) -> String {
    let Entry { id, fen, moves, rating, deviation, themes, game_url } = entry;
    let (themes, url) = (themes.join(" "), game_url.as_deref().unwrap_or_default());
    format!("{id},{fen},{moves},{rating},{deviation},0,0,{themes},{},", url.replace(',', "%2C"))
}

/// Streams the puzzles of a file, checking each on the board.
pub struct CsvReader<R> {
    /// Gone once the file has ended or failed.
    records: Option<csv::Reader<Text<R>>>,
    header: Option<Header>,
}

impl<R: Read> CsvReader<R> {
    /// Reads the start of the file, to find its separator.
    pub fn new(input: TextInput<R>) -> CsvReader<R> {
        let mut text = Text::new(input);
        let separator = separator(&String::from_utf8_lossy(text.peek()));
        let mut format = ReaderBuilder::new();
        format.delimiter(separator).has_headers(false).flexible(true);
        CsvReader { records: Some(format.from_reader(text)), header: None }
    }

    fn next_entry(&mut self) -> Result<Option<Entry>, CsvError> {
        let Some(records) = &mut self.records else { return Ok(None) };
        let mut record = StringRecord::new();
        while records.read_record(&mut record)? {
            records.get_mut().begin_row();
            // A record's own position lies before the blank lines above it.
            let breaks = record.as_slice().matches('\n').count() as u64;
            let earliest = record.position().map_or(1, csv::Position::line);
            let line = records.position().line().saturating_sub(1 + breaks).max(earliest);
            let cells = cells::of(&record);
            // Files that were joined have a header each, not always the same.
            if let Some(header) = Header::named_by(&cells) {
                self.header = Some(header);
                continue;
            }
            self.header = self.header.take().or_else(|| Header::implied_by(&cells));
            match &self.header {
                Some(header) => match header.read(cells) {
                    Ok(None) => {}
                    row => return row.map_err(|cause| CsvError::Row { line, cause }),
                },
                None if record.as_slice().contains('\0') => return Err(CsvError::NotText),
                None if line > MOST_LINES_ABOVE => break,
                None => {}
            }
        }
        self.header.as_ref().map(|_| None).ok_or(CsvError::NoHeader)
    }
}

/// The sniffer sees the table without its title, and without what parts a FEN, moves or a link.
fn separator(start: &str) -> u8 {
    let is_in_table = |line: &&str| {
        let names = |column: &str| line.to_lowercase().contains(column);
        cells::has_board(line) || names("fen") && names("moves")
    };
    let rows = start.lines().filter(is_in_table).take(SNIFFED_LINES);
    let sample: String =
        rows.map(|row| row.replace([' ', '\u{a0}', '/', '#'], "") + "\n").collect();
    let sniffed = csv_nose::Sniffer::new().sniff_bytes(sample.as_bytes());
    sniffed.map_or(b',', |table| table.dialect.delimiter)
}

impl<R: Read> Iterator for CsvReader<R> {
    type Item = Result<Entry, CsvError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_entry().transpose();
        if !matches!(next, Some(Ok(_) | Err(CsvError::Row { .. }))) {
            self.records = None;
        }
        next
    }
}

#[cfg(test)]
mod tests;
