//! A row's cells, and the values in them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use csv::StringRecord;
use unicode_normalization::UnicodeNormalization;

use super::RowError;

const MOST_THEMES: usize = 30;
const LONGEST_THEME: usize = 40;
/// What statistics programs and spreadsheets write for a missing number.
const UNKNOWN: &[&str] = &["-", "?", "na", "n/a", "#n/a", "nan", "null", "none"];

/// Without outer spaces, and without the empty cells at the end.
pub(super) fn of(record: &StringRecord) -> Vec<String> {
    let mut cells: Vec<String> = record.iter().map(tidy).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

/// Quotes that follow a space are still in the cell, and so is the mark of a file that was joined on.
fn tidy(cell: &str) -> String {
    let cell = cell.trim_matches(|it: char| it.is_whitespace() || matches!(it, '"' | '\u{feff}'));
    if cell.is_ascii() { cell.to_owned() } else { cell.nfkc().collect() }
}

pub(super) fn has_board(text: &str) -> bool {
    text.matches('/').count() >= 7
}

pub(super) fn has_move(text: &str) -> bool {
    text.as_bytes().windows(2).any(|square| matches!(square, [b'a'..=b'h', b'1'..=b'8']))
}

pub(super) fn means_unknown(text: &str) -> bool {
    UNKNOWN.iter().any(|word| word.eq_ignore_ascii_case(text))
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

/// Words in any script. Punctuation and symbols part them, but markup would leave false words.
pub(super) fn themes(text: &str) -> Result<Vec<String>, RowError> {
    let is_markup = |it: char| matches!(it, '<' | '>' | '\u{1b}');
    let words = text.split(|it: char| !it.is_alphanumeric() && !is_markup(it));
    let words: BTreeSet<&str> = words.filter(|it| !it.is_empty()).collect();
    let is_theme = |word: &str| word.chars().count() <= LONGEST_THEME && !word.contains(is_markup);
    match words.iter().find(|word| !is_theme(word)) {
        Some(word) => Err(RowError::Theme(shortened(word))),
        None if words.len() > MOST_THEMES => Err(RowError::TooManyThemes(words.len())),
        None => Ok(words.into_iter().map(str::to_owned).collect()),
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_THEME).flat_map(char::escape_debug).collect()
}
