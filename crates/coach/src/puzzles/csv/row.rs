//! Which column of a table holds what.

use csv::StringRecord;
use serde::Deserialize;
use tabiya_rules::Position;

use super::{CSV_HEADER, RowError, cells};
use crate::puzzles::entry::web_address;
use crate::puzzles::{Entry, Puzzle};

/// For a rating that comes without one.
const USUAL_DEVIATION: i32 = 100;

/// The names of the columns, in lower case and without spaces.
pub(super) struct Header(StringRecord);

/// Columns that we do not know are passed over.
#[derive(Deserialize)]
struct Row<'a> {
    fen: Option<&'a str>,
    moves: Option<&'a str>,
    rating: Option<&'a str>,
    #[serde(rename = "ratingdeviation")]
    deviation: Option<&'a str>,
    themes: Option<&'a str>,
    #[serde(rename = "gameurl")]
    game_url: Option<&'a str>,
}

impl Header {
    /// The header that `cells` are, if they are one.
    pub fn named_by(cells: &[String]) -> Option<Header> {
        let has = |name| cells.iter().any(|cell| cell.eq_ignore_ascii_case(name));
        (has("fen") && has("moves")).then(|| Header::of(cells.iter().map(String::as_str)))
    }

    /// Lichess's older files, and pieces cut from newer ones, have no header.
    pub fn implied_by(cells: &[String]) -> Option<Header> {
        cells.get(1)?.parse::<Position>().ok().map(|_| Header::of(CSV_HEADER.split(',')))
    }

    fn of<'a>(names: impl Iterator<Item = &'a str>) -> Header {
        let plain = |name: &str| name.replace(|it: char| !it.is_alphanumeric(), "").to_lowercase();
        Header(names.map(plain).collect())
    }

    /// A row with no trace of a position or a move, such as one of totals, has no puzzle.
    pub fn read(&self, mut cells: Vec<String>) -> Result<Option<Entry>, RowError> {
        if cells.iter().any(|cell| cell.lines().skip(1).any(cells::has_board)) {
            return Err(RowError::OpenQuote);
        } else if !cells.iter().any(|cell| cells::has_board(cell) || cells::has_move(cell)) {
            return Ok(None);
        } else if cells.len() > self.0.len() {
            return Err(RowError::TooManyCells);
        }
        cells.resize(self.0.len(), String::new());
        let record = StringRecord::from(cells);
        // Any text fits a `Row`, so only a column that is named twice can fail here.
        let row: Row = record.deserialize(Some(&self.0)).map_err(|_| RowError::RepeatedColumn)?;
        row.entry().map(Some)
    }
}

impl Row<'_> {
    fn entry(&self) -> Result<Entry, RowError> {
        let fen = self.fen.ok_or(RowError::NoFen)?;
        let moves = self.moves.ok_or(RowError::NoSolution)?;
        let puzzle = Puzzle::parse(fen, moves).map_err(RowError::Puzzle)?;
        let number = |cell: Option<&str>, column, range| {
            let cell = cell.filter(|text| !cells::means_unknown(text));
            cell.map(|text| cells::number(column, text, range)).transpose()
        };
        let rating = number(self.rating, "rating", 100..=4000)?;
        let deviation = number(self.deviation, "deviation", 0..=1000)?;
        let rating = rating.map(|rating| (rating, deviation.unwrap_or(USUAL_DEVIATION)));
        let themes = self.themes.map(cells::themes).transpose()?.filter(|all| !all.is_empty());
        let game_url = self.game_url.and_then(web_address);
        Ok(Entry { game_url, ..Entry::with(&puzzle, rating, themes) })
    }
}
