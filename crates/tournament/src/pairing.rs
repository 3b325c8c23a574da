use tabiya_message::{Message, msg};

use crate::{Crosstable, MOST_PLAYERS, Rule, StartNumber, System, berger, dutch};

/// Who plays whom.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// The top board first.
    pub boards: Vec<Board>,
    pub bye: Option<StartNumber>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub white: StartNumber,
    pub black: StartNumber,
}

/// Why there is no next round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PairingError {
    Finished(usize),
    TooFewPlayers(usize),
    TooManyPlayers(usize),
    /// With players that one of the fullest pairings leaves over.
    Impossible {
        round: usize,
        left_over: Vec<StartNumber>,
    },
    TooIntricate(usize),
    NotBerger(usize),
}

impl PairingError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Finished(rounds) => msg!("pairing-finished", rounds),
            Self::TooFewPlayers(round) => msg!("pairing-too-few", round),
            Self::TooManyPlayers(count) => msg!("pairing-too-many", count, limit = MOST_PLAYERS),
            Self::Impossible { round, ref left_over } => {
                let players = Message::and(left_over.iter().map(ToString::to_string));
                msg!("pairing-impossible", round, players, count = left_over.len())
            }
            Self::TooIntricate(round) => msg!("pairing-too-intricate", round),
            Self::NotBerger(round) => msg!("pairing-not-berger", round),
        }
    }
}

impl Crosstable {
    pub fn pair_next_round(&self) -> Result<Round, PairingError> {
        self.pair_waiving(&[])
    }

    /// A Swiss breaks the `waived` rules if it must, as seldom as it can.
    pub fn pair_waiving(&self, waived: &[Rule]) -> Result<Round, PairingError> {
        match (self.rounds, self.system) {
            (Some(rounds), _) if self.rounds_paired() >= rounds => {
                Err(PairingError::Finished(rounds))
            }
            (_, System::Swiss) => dutch::pair(self, waived),
            (_, System::RoundRobin) => berger::pair(self),
        }
    }
}
