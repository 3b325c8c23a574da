//! The opponents that there are, and what they are called.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::{Level, Rating};

/// Who the computer plays as. `Display` and `FromStr` use the words of the command line and of
/// saved games: `computer:4`, `computer:1350` and `classic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Level(Level),
    /// Plays like a person of this rating.
    Rated(Rating),
    /// A small network that looks two half-moves ahead.
    Classic,
}

/// A word or number that names no opponent.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum UnknownOpponent {
    #[error("levels run from 1 to 12, and ratings from 400 to 2400")]
    Strength,
    #[error("expected computer, computer:LEVEL, computer:RATING or classic")]
    Word,
}

impl Opponent {
    pub const STRONGEST: Opponent = Opponent::Level(Level::STRONGEST);

    /// What a menu lists: the levels from the weakest up, and then the classic opponent.
    pub fn catalogue() -> impl Iterator<Item = Opponent> {
        (1..).map_while(Level::new).map(Opponent::Level).chain([Opponent::Classic])
    }

    /// A level or a rating; no number is both.
    pub fn from_number(number: u16) -> Result<Opponent, UnknownOpponent> {
        let level = u8::try_from(number).ok().and_then(Level::new).map(Opponent::Level);
        level.or(Rating::new(number).map(Opponent::Rated)).ok_or(UnknownOpponent::Strength)
    }

    /// The rating of the people that it plays like, if it plays like people.
    pub fn rating(self) -> Option<Rating> {
        match self {
            Opponent::Level(level) => level.rating(),
            Opponent::Rated(rating) => Some(rating),
            Opponent::Classic => None,
        }
    }
}

impl Default for Opponent {
    fn default() -> Opponent {
        Opponent::Level(Level::USUAL)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Level(level) => write!(f, "computer:{level}"),
            Opponent::Rated(rating) => write!(f, "computer:{rating}"),
            Opponent::Classic => f.write_str("classic"),
        }
    }
}

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(text: &str) -> Result<Opponent, UnknownOpponent> {
        let text = text.to_lowercase();
        match (text.as_str(), text.strip_prefix("computer:")) {
            ("computer", _) => Ok(Opponent::default()),
            ("classic", _) => Ok(Opponent::Classic),
            (_, Some(number)) => {
                Opponent::from_number(number.parse().map_err(|_| UnknownOpponent::Strength)?)
            }
            _ => Err(UnknownOpponent::Word),
        }
    }
}
