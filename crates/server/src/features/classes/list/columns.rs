//! Which columns hold the names.

use std::collections::HashSet;

use super::name;
use super::rows::Row;
use super::words::{self, Title};
use crate::Result;

#[derive(Default)]
pub struct Columns {
    /// Those that are joined, in this order.
    parts: Vec<usize>,
    /// Of the header. None without one.
    width: Option<usize>,
}

impl Columns {
    /// None unless the row is a header.
    pub fn titled(row: &Row) -> Option<Self> {
        let titles = Vec::from_iter(row.cells.iter().map(|cell| words::title(cell)));
        let all = |title| Vec::from_iter((0..titles.len()).filter(|&at| titles[at] == Some(title)));
        let one = |title| all(title).first().copied();
        let (first, last, plain) = (one(Title::First), one(Title::Last), one(Title::Name));
        // Beside `Vorname`, `Name` is the last name. Beside `Surname` it is the first.
        let parts: Vec<usize> = match (first, last, one(Title::Whole)) {
            (None, _, Some(whole)) | (_, None, Some(whole)) => vec![whole],
            (None, None, None) => vec![plain.or(one(Title::Pupil))?],
            _ => {
                let [first, last] = [first, last].map(|part| Vec::from_iter(part.or(plain)));
                [first, all(Title::Middle), last, all(Title::SecondLast)].concat()
            }
        };
        // Somebody may be called what a column is called in another language, as in `Ime Udoka`.
        let known = titles.iter().flatten().count();
        let is_sure = known > 1 || !row.filled().any(words::is_also_a_name);
        is_sure.then_some(Self { parts, width: Some(row.cells.len()) })
    }

    /// For rows without a header: one column of whole names, or two with their halves.
    pub fn guess(rows: &[Row]) -> Result<Self> {
        let most = |column, holds: fn(&str) -> bool| {
            2 * rows.iter().filter(|row| holds(row.cell(column))).count() >= rows.len()
        };
        // Such as `girl` and `boy`, or the teacher's name.
        let is_a_label = |column| {
            let values: HashSet<_> = rows.iter().map(|row| row.cell(column)).collect();
            values.len() == 1 && rows.len() > 2 || values.len() <= 3 && rows.len() > 5
        };
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut parts = Vec::from_iter((0..width).filter(|&at| most(at, name::is_like_one)));
        let narrowings: [&dyn Fn(usize) -> bool; 3] = [
            &|at| most(at, |cell| !cell.contains(char::is_numeric)),
            &|at| most(at, |cell| cell.len() > 1),
            &|at| !is_a_label(at),
        ];
        for is_likely in narrowings {
            if parts.iter().any(|&at| is_likely(at)) {
                parts.retain(|&at| is_likely(at));
            }
        }
        let is_whole = |&at: &usize| {
            rows.iter().filter(|row| row.cell(at).contains(' ')).count() * 2 > rows.len()
        };
        if parts.first().is_some_and(is_whole) {
            parts.truncate(1);
        }
        require!(parts.len() <= 2, Invalid, "class-list-needs-header");
        Ok(Self { parts: if parts.is_empty() { vec![0] } else { parts }, width: None })
    }

    pub fn name_in(&self, row: &Row) -> Result<String> {
        require!(!row.has_open_quote, Invalid, "class-list-open-quote");
        let text = match self.parts[..] {
            [only] => {
                // An unquoted `Berg, Zoë` has pushed the rest of the row along.
                let spills = self.width.is_some_and(|width| row.cells.len() > width)
                    && (self.width == Some(1) || row.follows_comma.get(only + 1) == Some(&true));
                // In a typed list, a row with one half more than the others is still one name.
                let is_in_halves = self.width.is_none()
                    && !row.cell(only).contains(' ')
                    && row.filled().count() == 2
                    && name::is_like_one(row.cell(only + 1));
                match row.cell(only + 1) {
                    next if spills && !next.is_empty() => format!("{}, {next}", row.cell(only)),
                    next if is_in_halves && !next.contains(char::is_numeric) => {
                        format!("{} {next}", row.cell(only))
                    }
                    _ => row.cell(only).to_owned(),
                }
            }
            _ => {
                let mut cells = Vec::from_iter(self.parts.iter().map(|&at| row.cell(at)));
                // `Name` may be the whole name after all.
                let words = |cell: &str| format!(" {} ", cell.replace(',', ""));
                let has_all = |cell: &&str| cells.iter().all(|it| words(cell).contains(&words(it)));
                if let Some(whole) =
                    cells.iter().copied().find(has_all).filter(|it| it.contains(' '))
                {
                    cells = vec![whole];
                }
                cells.join(" ")
            }
        };
        require!(!text.contains('\n'), Invalid, "class-list-two-lines");
        require!(!text.trim().is_empty(), Invalid, "class-list-no-name", text = row.shortened());
        name::real_name(&name::in_order(name::without_number(text.trim())))
    }
}
