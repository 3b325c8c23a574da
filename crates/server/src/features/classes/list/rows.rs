//! From a list's text to its rows and cells.

use csv::ReaderBuilder;

use super::{name, words};
use crate::Result;
use crate::platform::limits;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
const SNIFFED_LINES: usize = 40;
/// A quotation mark that stays open for longer than this is a slip, and must not swallow the rows below it.
const MOST_LINES_A_ROW: usize = 6;
const SHOWN_CHARACTERS: usize = 40;

pub struct Row {
    /// From 1.
    pub line: usize,
    /// As [`name::tidy`] leaves them.
    pub cells: Vec<String>,
    /// For each cell, whether a comma and a space come before it, as in `Berg, Zoë`.
    pub follows_comma: Vec<bool>,
    pub has_open_quote: bool,
}

/// Those that hold anything.
pub fn of(text: &str) -> Result<Vec<Row>> {
    let is_binary = text.starts_with("PK\u{3}") || text.matches('\0').count() * 8 > text.len();
    require!(!is_binary, Invalid, "class-list-not-text");
    let text = text.replace("\r\n", "\n");
    let lines = Vec::from_iter(text.split(['\n', '\r', '\u{2028}']));
    let separator = separator(&lines);
    let is_odd = |line: &str| line.matches('"').count() % 2 == 1;
    let (mut rows, mut at) = (Vec::new(), 0);
    while let Some(&line) = lines.get(at) {
        let opens =
            is_odd(line) && line.split(separator).any(|it| it.trim_start().starts_with('"'));
        let mut below = lines[at + 1..].iter().take(if opens { MOST_LINES_A_ROW } else { 0 });
        let more = below.position(|line| is_odd(line)).map_or(0, |last| last + 1);
        let is_markup = line.starts_with("```") || line.trim_start_matches('"').starts_with("sep=");
        if !is_markup && line.contains(|char: char| !char.is_whitespace() && char != separator) {
            let row = Row::new(at + 1, &lines[at..=at + more].join("\n"), separator);
            let row = Row { has_open_quote: opens && more == 0, ..row };
            rows.extend(Some(row).filter(|row| row.filled().next().is_some()));
        }
        let limit = limits::PUPILS_A_CLASS;
        require!(rows.len() <= 2 * limit, TooMany, "class-full", limit);
        at += 1 + more;
    }
    Ok(rows)
}

/// The sniffer sees only quotes and separators, and no comma in a line that has another, where it is part of a name.
fn separator(lines: &[&str]) -> char {
    let table = lines.iter().filter(|line| line.contains(SEPARATORS)).take(SNIFFED_LINES);
    // A stray semicolon in one row must not decide for all.
    let is_common = |&sign: &char| {
        2 * table.clone().filter(|line| line.contains(sign)).count() > table.clone().count()
    };
    let others = &Vec::from_iter(SEPARATORS.into_iter().skip(1).filter(is_common))[..];
    let shape = |line: &&str| {
        let is_kept =
            |it: char| it == '"' || others.contains(&it) || it == ',' && !line.contains(others);
        let signs = line.chars().take(1000).map(|it| if is_kept(it) { it } else { 'x' });
        String::from_iter(signs) + "\n"
    };
    let sniffed =
        csv_nose::Sniffer::new().sniff_bytes(String::from_iter(table.map(shape)).as_bytes());
    sniffed.map_or(',', |table| table.dialect.delimiter.into())
}

impl Row {
    fn new(line: usize, text: &str, separator: char) -> Self {
        let text = text
            .trim_start_matches(' ')
            .replace(&format!("{separator} \""), &format!("{separator}\""));
        let mut format = ReaderBuilder::new();
        format.delimiter(separator as u8).has_headers(false).buffer_capacity(256);
        let record = format.from_reader(text.as_bytes()).into_records().next();
        let record = record.and_then(|record| record.ok()).unwrap_or_default();
        let follows_comma = |cell: &str| separator == ',' && cell.starts_with(char::is_whitespace);
        Self {
            line,
            cells: record.iter().map(name::tidy).collect(),
            follows_comma: record.iter().map(follows_comma).collect(),
            has_open_quote: false,
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// At the top of a list, this row is no pupil's.
    pub fn is_title(&self) -> bool {
        self.is_heading() || self.filled().next().is_some_and(words::names_a_group)
    }

    /// Anywhere in a list, this row is no pupil's: `Girls:`, `Class 5c` or `Total`.
    pub fn is_heading(&self) -> bool {
        let (mut filled, first) = (self.filled(), self.filled().next().unwrap_or_default());
        let is_numbered_group = words::names_a_group(first) && first.contains(char::is_numeric);
        first.ends_with(':')
            || first.starts_with("# ")
            || words::is_total(first)
            || is_numbered_group && filled.nth(1).is_none()
    }

    pub fn shortened(&self) -> String {
        let text = Vec::from_iter(self.filled()).join(" ").replace(char::is_control, " ");
        text.chars().take(SHOWN_CHARACTERS).collect()
    }
}

/// Without a header, commas are more often typed than saved: `Berg, Zoë` is one name, and one long line is a whole list.
pub fn without_header(mut rows: Vec<Row>) -> Vec<Row> {
    if let [row] = &rows[..]
        && row.filled().count() > 2
        && row.filled().all(name::is_like_one)
    {
        let own =
            |name: &str| Row { cells: vec![name.to_owned()], follows_comma: vec![false], ..*row };
        return row.filled().map(own).collect();
    }
    for row in &mut rows {
        let Some(at) = row.cells.iter().position(|cell| name::is_like_one(cell)) else { continue };
        let is_word = |cell: &str| name::is_like_one(cell) && !cell.contains(char::is_numeric);
        let is_last = |column| !is_word(row.cell(column)) || words::is_suffix(row.cell(column));
        if row.follows_comma.get(at + 1) == Some(&true)
            && is_word(row.cell(at + 1))
            && is_last(at + 2)
        {
            let first_name = row.cells.remove(at + 1);
            row.cells[at] += &format!(", {first_name}");
        }
    }
    rows
}
