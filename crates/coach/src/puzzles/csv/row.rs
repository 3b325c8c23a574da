//! Which column of a table holds what.

use tabiya_rules::Position;

use super::cells::{self, Splitter};
use super::{CSV_HEADER, RowError};
use crate::puzzles::entry::web_address;
use crate::puzzles::{Entry, Puzzle};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// For a rating that comes without one.
const USUAL_DEVIATION: i32 = 100;

pub(super) struct Layout {
    splitter: Splitter,
    /// In lower case, without spaces. Columns that we do not know are passed over.
    names: Vec<String>,
}

impl Layout {
    pub fn from_header(line: &str) -> Option<Layout> {
        // Every line is asked, so say no quickly.
        if !line.as_bytes().windows(5).any(|word| word.eq_ignore_ascii_case(b"moves")) {
            return None;
        }
        SEPARATORS.into_iter().find_map(|separator| {
            let mut splitter = Splitter::new(separator);
            let names = names(&splitter.split(line));
            let has = |name: &str| names.iter().any(|it| it == name);
            (has("fen") && has("moves")).then_some(Layout { splitter, names })
        })
    }

    /// Lichess's older files, and pieces cut from newer ones, have no header.
    pub fn from_lichess_row(line: &str) -> Option<Layout> {
        SEPARATORS.into_iter().find_map(|separator| {
            let mut splitter = Splitter::new(separator);
            splitter.split(line).get(1)?.parse::<Position>().ok()?;
            Some(Layout { splitter, names: names(&Splitter::new(b',').split(CSV_HEADER)) })
        })
    }

    /// An empty row has no puzzle.
    pub fn read(&mut self, line: &str) -> Result<Option<Entry>, RowError> {
        let row = self.splitter.split(line);
        if row.is_empty() {
            return Ok(None);
        } else if row.len() > self.names.len() {
            return Err(RowError::TooManyCells);
        }
        let cell = |name: &str| {
            let column = self.names.iter().position(|it| it == name)?;
            row.get(column).map(String::as_str).filter(|it| !it.is_empty())
        };
        let number = |name, label, range| cell(name).map(|it| cells::number(label, it, range));

        let fen = cell("fen").ok_or(RowError::Missing("FEN"))?;
        let puzzle = Puzzle::parse(fen, cell("moves").ok_or(RowError::Missing("solution"))?)?;
        let rating = number("rating", "rating", 100..=4000).transpose()?;
        let deviation = number("ratingdeviation", "rating deviation", 0..=1000).transpose()?;
        let rating = rating.map(|rating| (rating, deviation.unwrap_or(USUAL_DEVIATION)));
        let themes = cell("themes").map(cells::themes).transpose()?;
        let game_url = cell("gameurl").and_then(web_address);
        Ok(Some(Entry { game_url, ..Entry::with(&puzzle, rating, themes) }))
    }
}

fn names(header: &[String]) -> Vec<String> {
    let plain = |name: &String| name.replace(|it: char| !it.is_alphanumeric(), "").to_lowercase();
    header.iter().map(plain).collect()
}
