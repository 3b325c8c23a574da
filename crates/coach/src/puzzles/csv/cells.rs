//! A line's cells, and the values in them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::RowError;

const MOST_THEMES: usize = 30;
const LONGEST_THEME: usize = 40;

pub(super) struct Splitter(csv_core::Reader);

impl Splitter {
    pub fn new(separator: u8) -> Splitter {
        Splitter(ReaderBuilder::new().delimiter(separator).build())
    }

    /// Without quotes and outer spaces, and without the empty cells at the end.
    pub fn split(&mut self, line: &str) -> Vec<String> {
        self.0.reset();
        let (mut rest, mut cells) = (line.as_bytes(), Vec::new());
        let (mut cell, mut filled) = (vec![0; line.len() + 1], 0);
        loop {
            let (result, read, written) = self.0.read_field(rest, &mut cell[filled..]);
            (rest, filled) = (&rest[read..], filled + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    cells.push(tidy(&String::from_utf8_lossy(&cell[..filled])));
                    filled = 0;
                }
                ReadFieldResult::End | ReadFieldResult::OutputFull => break,
            }
        }
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        cells
    }
}

/// Quotes that follow a space are still in the cell.
fn tidy(cell: &str) -> String {
    let cell = cell.trim_matches(|it: char| it.is_whitespace() || it == '"');
    if cell.is_ascii() { cell.to_owned() } else { cell.replace(char::is_whitespace, " ") }
}

/// Reads 1784 also as `1,784`, `1.784`, `1784,0` or `1.784E+03`: only one reading fits the range.
pub(super) fn number(
    column: &'static str,
    text: &str,
    range: RangeInclusive<i32>,
) -> Result<i32, RowError> {
    let digits = text.replace([' ', '\'', '’'], "");
    let whole = |digits: &str| digits.replace([',', '.'], "").parse().ok();
    let readings = match digits.rsplit_once([',', '.']) {
        _ if digits.contains(['e', 'E']) => {
            [digits.replace(',', ".").parse().ok().map(|it: f64| it.round() as i32), None]
        }
        Some((_, last)) if !last.bytes().all(|it| it.is_ascii_digit()) => [None, None],
        Some((first, last)) => [whole(&digits).filter(|_| last.len() == 3), whole(first)],
        None => [whole(&digits), None],
    };
    readings.into_iter().flatten().find(|it| range.contains(it)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        RowError::Number { column, text: shortened(text), least, most }
    })
}

pub(super) fn themes(text: &str) -> Result<Vec<String>, RowError> {
    let words: BTreeSet<&str> = text.split([' ', ',', ';']).filter(|it| !it.is_empty()).collect();
    let is_theme = |word: &str| {
        word.len() <= LONGEST_THEME && word.bytes().all(|it| it.is_ascii_alphanumeric())
    };
    match words.iter().find(|word| !is_theme(word)) {
        Some(word) => Err(RowError::Theme(shortened(word))),
        None if words.len() > MOST_THEMES => Err(RowError::TooManyThemes(words.len())),
        None => Ok(words.into_iter().map(str::to_owned).collect()),
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_THEME).flat_map(char::escape_debug).collect()
}
