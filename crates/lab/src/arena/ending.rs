//! How a game between engines ends.

use std::fmt;

use tabiya_rules::{Color, Outcome};
use thiserror::Error;

use crate::uci::UciError;

/// What an engine did wrong. `Display` continues a sentence that begins with the engine.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Fault {
    #[error("crashed")]
    Crashed,
    #[error("stopped answering")]
    Hung,
    #[error("ran out of time")]
    Late,
    #[error("played the illegal move {0:?}")]
    IllegalMove(String),
    #[error("could not be started ({0})")]
    NoStart(String),
}

impl From<UciError> for Fault {
    fn from(error: UciError) -> Fault {
        match error {
            UciError::Died(_) => Fault::Crashed,
            UciError::Timeout(_) => Fault::Hung,
            other => Fault::NoStart(other.to_string()),
        }
    }
}

/// The result and its reason. `Display` gives it as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    OnTheBoard(Outcome),
    /// A win for this side, or a draw.
    Adjudicated(Option<Color>),
    Forfeit {
        offender: Color,
        fault: Fault,
        /// The flag fell, but the other side could not have mated.
        is_draw: bool,
    },
}

impl Ending {
    pub fn winner(&self) -> Option<Color> {
        match *self {
            Ending::OnTheBoard(outcome) => outcome.winner,
            Ending::Adjudicated(winner) => winner,
            Ending::Forfeit { offender, is_draw, .. } => (!is_draw).then_some(!offender),
        }
    }

    /// The value of PGN's `Termination` tag.
    pub(super) fn termination(&self) -> &'static str {
        match self {
            Ending::OnTheBoard(_) => "normal",
            Ending::Adjudicated(_) => "adjudication",
            Ending::Forfeit { fault: Fault::Late, .. } => "time forfeit",
            Ending::Forfeit { fault: Fault::IllegalMove(_), .. } => "rules infraction",
            Ending::Forfeit { .. } => "abandoned",
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::OnTheBoard(outcome) => outcome.fmt(f),
            Ending::Adjudicated(Some(winner)) => write!(f, "{winner} wins by adjudication."),
            Ending::Adjudicated(None) => f.write_str("Draw by adjudication."),
            Ending::Forfeit { offender, fault, is_draw: true } => {
                write!(f, "Draw: {offender} {fault}, but {} could not checkmate.", !*offender)
            }
            Ending::Forfeit { offender, fault, is_draw: false } => {
                write!(f, "{} wins: {offender} {fault}.", !*offender)
            }
        }
    }
}
