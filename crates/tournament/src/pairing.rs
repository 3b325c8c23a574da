use thiserror::Error;

use crate::{Crosstable, StartNumber, System, berger, dutch};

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
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum PairingError {
    #[error("all {0} rounds have been paired")]
    Finished(usize),
    #[error("fewer than two players are there for round {0}")]
    TooFewPlayers(usize),
    #[error("{0} players are more than the 2,000 that can be paired")]
    TooManyPlayers(usize),
    /// With players that one of the fullest pairings leaves over.
    #[error(
        "round {round} has no legal pairing: at best, {} left over. Rematches, a second bye, a \
         colour three times running or three ahead, and players kept apart rule out the rest. Pair \
         the round by hand, or end the tournament here",
        list(left_over)
    )]
    Impossible { round: usize, left_over: Vec<StartNumber> },
    #[error("round {0} has more score groups and exchanges than can be weighed; pair it by hand")]
    TooIntricate(usize),
    #[error("round {0} is not as in Berger's tables, so they cannot give the next one")]
    NotBerger(usize),
}

fn list(players: &[StartNumber]) -> String {
    match players {
        [player] => format!("player {player} is"),
        _ => {
            let numbers: Vec<String> = players.iter().map(ToString::to_string).collect();
            format!("players {} are", numbers.join(", "))
        }
    }
}

impl Crosstable {
    pub fn pair_next_round(&self) -> Result<Round, PairingError> {
        match (self.rounds, self.system) {
            (Some(rounds), _) if self.rounds_paired() >= rounds => {
                Err(PairingError::Finished(rounds))
            }
            (_, System::Swiss) => dutch::pair(self),
            (_, System::RoundRobin) => berger::pair(self),
        }
    }
}
