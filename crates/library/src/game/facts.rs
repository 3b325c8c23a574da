//! What a scan can know of a game without its tags.

use std::fmt;
use std::ops::RangeInclusive;

use tabiya_pgn::{Game, GameResult};
use tabiya_rules::{ByColor, Color};

/// A day as `20261231`. What is not known is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    pub result: GameResult,
    /// 0 if not known.
    pub ratings: ByColor<u16>,
    pub date: Date,
}

impl Date {
    /// Reads `2024`, `2024-05`, `2024-05-17` or PGN's `2024.05.??`.
    pub fn parse(text: &str) -> Option<Date> {
        let mut parts = text.trim().splitn(3, ['.', '-', '/']);
        let year: u32 = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
        let mut part = |most: u32| match parts.next() {
            None | Some("?" | "??") => Some(0),
            Some(part) => part.parse().ok().filter(|&number| number <= most),
        };
        Some(Date(year * 10_000 + part(12)? * 100 + part(31)?))
    }

    /// From the start of one year, month or day to the end of another. A game without a date is in no such span.
    pub fn span(since: Option<Date>, until: Option<Date>) -> Option<RangeInclusive<Date>> {
        let end = |Date(day)| {
            Date(
                day + if day % 10_000 == 0 {
                    9999
                } else if day % 100 == 0 {
                    99
                } else {
                    0
                },
            )
        };
        since.or(until).map(|_| since.unwrap_or(Date(1))..=until.map_or(Date(u32::MAX), end))
    }

    pub fn year(self) -> u32 {
        self.0 / 10_000
    }
}

/// `2024-05-17`, as far as it is known.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.year(), self.0 / 100 % 100, self.0 % 100) {
            (0, ..) => Ok(()),
            (year, 0, _) => write!(f, "{year:04}"),
            (year, month, 0) => write!(f, "{year:04}-{month:02}"),
            (year, month, day) => write!(f, "{year:04}-{month:02}-{day:02}"),
        }
    }
}

impl Facts {
    pub(super) fn of(game: &Game) -> Facts {
        let tag = |name| game.tags().get(name);
        let rating =
            |name| tag(name)?.trim().trim_end_matches('?').parse().ok().filter(|&it| it <= 4000);
        // A date in another order, such as 17.05.2024, still tells its year.
        let year = |text: &str| text.split(['.', '-', '/', ' ']).find_map(Date::parse);
        let date = |name| tag(name).and_then(|text| Date::parse(text).or_else(|| year(text)));
        Facts {
            result: game.result(),
            ratings: ByColor::new("WhiteElo", "BlackElo").map(|name| rating(name).unwrap_or(0)),
            date: date("Date").or_else(|| date("UTCDate")).unwrap_or_default(),
        }
    }

    /// The mean of the ratings that are known, or 0.
    pub fn rating(&self) -> u16 {
        match Color::ALL.map(|color| self.ratings[color]) {
            [0, only] | [only, 0] => only,
            [white, black] => white.midpoint(black),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.result != GameResult::Unknown
    }
}
