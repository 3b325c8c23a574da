//! The settings of a game: who plays, for how long, and from where.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Error, Result, bail};
use tabiya_engine::{Opponent, UnknownOpponent};
use tabiya_i18n::{Message, msg};
use tabiya_rules::{ByColor, Position, Record, TimeControl};

#[derive(Clone)]
pub struct Plan {
    pub seats: ByColor<Seat>,
    pub control: Option<TimeControl>,
    pub start: Start,
    pub auto_claim: bool,
}

/// What the command line asked for. It goes before what a loaded file says.
#[derive(Clone, Default)]
pub struct Wishes {
    pub seats: ByColor<Option<Seat>>,
    pub clock: Option<ClockChoice>,
    pub auto_claim: Option<bool>,
    pub save: Option<PathBuf>,
    /// The least time that the computer takes over a move, so that the eye can follow.
    pub pace: Duration,
    /// Whether the computer takes as long over a move as a person might.
    pub takes_time: bool,
}

impl Wishes {
    pub fn plan(&self, start: Start) -> Plan {
        Plan {
            seats: self.seats.clone().map(Option::unwrap_or_default),
            control: self.clock.clone().and_then(|clock| clock.0),
            start,
            auto_claim: self.auto_claim.unwrap_or(true),
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Start {
    Standard,
    /// An arrangement drawn anew for each game.
    Chess960,
    From(Box<Position>),
    /// With these moves played.
    Opening(Box<Record>),
}

impl Start {
    pub fn record(&self) -> Record {
        Record::new(match self {
            Start::Opening(line) => return (**line).clone(),
            Start::Standard => Position::start(),
            Start::Chess960 => Position::chess960(fastrand::u16(..960)).unwrap_or_default(),
            Start::From(position) => **position,
        })
    }
}

/// Who plays a side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Human,
    Computer(Opponent),
    /// A program that speaks UCI.
    Outside(PathBuf),
}

impl Seat {
    pub fn usual_computer() -> Seat {
        Seat::Computer(Opponent::default())
    }

    /// A person, then our own opponents.
    pub fn built_in() -> impl Iterator<Item = Seat> {
        [Seat::Human].into_iter().chain(Opponent::catalogue().map(Seat::Computer))
    }

    /// The word for a saved game, which leaves out an outside engine's path.
    pub fn code(&self) -> String {
        match self {
            Seat::Human => "human".into(),
            Seat::Computer(opponent) => opponent.to_string(),
            Seat::Outside(_) => "uci".into(),
        }
    }

    pub fn label(&self) -> Message {
        match self {
            Seat::Human => msg!("terminal-human"),
            Seat::Computer(Opponent::Level(level)) => {
                msg!("terminal-our-level", level = level.get())
            }
            Seat::Computer(Opponent::Rated(rating)) => {
                msg!("terminal-our-rating", rating = rating.get())
            }
            Seat::Computer(Opponent::Classic) => msg!("terminal-our-classic"),
            Seat::Outside(path) => {
                Message::verbatim(path.file_name().unwrap_or_default().display())
            }
        }
    }
}

impl FromStr for Seat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Seat> {
        let (kind, detail) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
        Ok(match (kind.to_lowercase().as_str(), detail) {
            ("human", None) => Seat::Human,
            ("uci", Some(program)) if !program.is_empty() => Seat::Outside(program.into()),
            _ => match text.parse() {
                Ok(opponent) => Seat::Computer(opponent),
                Err(UnknownOpponent::Word) => bail!(
                    "expected human, computer, computer:LEVEL, computer:RATING, classic or uci:PROGRAM"
                ),
                Err(error) => return Err(error.into()),
            },
        })
    }
}

/// A time control, or `none`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClockChoice(pub Option<TimeControl>);

impl FromStr for ClockChoice {
    type Err = Error;

    fn from_str(text: &str) -> Result<ClockChoice> {
        let is_none = text.trim().eq_ignore_ascii_case("none");
        Ok(ClockChoice(if is_none { None } else { Some(text.parse()?) }))
    }
}
