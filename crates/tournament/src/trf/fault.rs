//! What can be wrong with a file.

use tabiya_message::{Message, msg};

use super::MOST_ROUNDS;
use crate::StartNumber;

/// A fault, and where it is. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrfError {
    pub line: usize,
    pub column: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NoPlayers,
    Unexpected {
        found: String,
        expected: Field,
    },
    Tab,
    TooManyRounds,
    Twice(StartNumber),
    NoSuchPlayer(StartNumber),
    NoResult,
    /// The opponent's line tells the game otherwise.
    Disagreement {
        opponent: StartNumber,
        what: Matter,
    },
    AbsentButPaired(StartNumber),
    Unsupported(Feature),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    StartNumber,
    Space,
    Opponent,
    Result,
    GameResult,
    Color,
    ByeKind,
    Round,
    FirstColor,
    Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    Players,
    Colors,
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Acceleration,
    ExtraPoints,
    RankByLine,
    System,
    PointsForAbsence,
}

impl TrfError {
    pub fn message(&self) -> Message {
        let (line, column) = (self.line.to_string(), self.column.to_string());
        msg!("trf-fault", line, column, fault = self.fault.message())
    }
}

impl Fault {
    fn message(&self) -> Message {
        match *self {
            Fault::NoPlayers => msg!("trf-no-players"),
            Fault::Unexpected { ref found, expected } => {
                let found: String = found.chars().take(20).collect();
                msg!("trf-unexpected", found, expected = format!("{expected:?}"))
            }
            Fault::Tab => msg!("trf-tab"),
            Fault::TooManyRounds => msg!("trf-too-many-rounds", limit = MOST_ROUNDS),
            Fault::Twice(player) => msg!("trf-twice", player = player.to_string()),
            Fault::NoSuchPlayer(player) => msg!("trf-no-such-player", player = player.to_string()),
            Fault::NoResult => msg!("trf-no-result"),
            Fault::Disagreement { opponent, what } => {
                msg!("trf-disagreement", player = opponent.to_string(), what = format!("{what:?}"))
            }
            Fault::AbsentButPaired(player) => {
                msg!("trf-absent-but-paired", player = player.to_string())
            }
            Fault::Unsupported(feature) => {
                msg!("trf-unsupported", feature = format!("{feature:?}"))
            }
        }
    }
}
