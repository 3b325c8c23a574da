//! Who is in a tournament, and what has happened to them so far.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use tabiya_rules::Color;

use crate::{Points, Scoring};

/// What a player goes by, from 1. In a TRF file it is also their place in the first ranking.
pub type StartNumber = u16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum System {
    #[default]
    Swiss,
    RoundRobin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crosstable {
    pub system: System,
    /// In the order of the first ranking.
    pub players: Vec<Player>,
    /// How many there will be. A Swiss pairs its last round by other rules.
    pub rounds: Option<usize>,
    /// What the first player gets in the first round.
    pub first_color: Color,
    pub scoring: Scoring,
    pub kept_apart: Vec<KeptApart>,
}

/// Players of whom no two may meet in these rounds, which count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptApart {
    pub players: Vec<StartNumber>,
    pub rounds: RangeInclusive<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub number: StartNumber,
    /// One for each round. None in a past round is an absence; one in a round to come announces it.
    pub entries: Vec<Option<Entry>>,
}

/// A player's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Game {
        opponent: StartNumber,
        color: Color,
        outcome: Outcome,
    },
    /// The game was not played. Both players may have lost it.
    Forfeit {
        opponent: Option<StartNumber>,
        is_won: bool,
    },
    /// The odd one out.
    PairingBye,
    /// The player was not paired, and scores as for this outcome.
    Absent(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Default for Crosstable {
    fn default() -> Crosstable {
        Crosstable {
            system: System::Swiss,
            players: Vec::new(),
            rounds: None,
            first_color: Color::White,
            scoring: Scoring::default(),
            kept_apart: Vec::new(),
        }
    }
}

impl Crosstable {
    pub fn rounds_paired(&self) -> usize {
        let last_paired = |player: &Player| {
            player.entries.iter().rposition(|entry| entry.is_some_and(Entry::was_paired))
        };
        self.players.iter().filter_map(last_paired).max().map_or(0, |index| index + 1)
    }

    /// Each player's score before the first round, and after each that has been paired.
    pub(crate) fn running_scores(&self) -> HashMap<StartNumber, Vec<Points>> {
        let rounds = self.rounds_paired();
        let scores = |player: &Player| {
            let totals = player.first(rounds).scan(Points::ZERO, |total, entry| {
                *total = *total + entry.points(&self.scoring);
                Some(*total)
            });
            (player.number, [Points::ZERO].into_iter().chain(totals).collect())
        };
        self.players.iter().map(scores).collect()
    }
}

impl Player {
    pub fn numbered(number: StartNumber) -> Player {
        Player { number, entries: Vec::new() }
    }

    /// The entry for a round that counts from 0.
    pub fn entry(&self, round: usize) -> Option<Entry> {
        self.entries.get(round).copied().flatten()
    }

    pub fn set_entry(&mut self, round: usize, entry: Entry) {
        self.entries.resize(self.entries.len().max(round + 1), None);
        self.entries[round] = Some(entry);
    }

    /// The entries of so many past rounds.
    pub(crate) fn first(&self, rounds: usize) -> impl Iterator<Item = Entry> {
        (0..rounds).map(|round| self.entry(round).unwrap_or(Entry::Absent(Outcome::Loss)))
    }
}

impl Entry {
    pub fn points(self, scoring: &Scoring) -> Points {
        match self {
            Entry::PairingBye => scoring.pairing_bye,
            Entry::Game { outcome: Outcome::Loss, .. } => scoring.loss,
            Entry::Forfeit { is_won: true, .. } => scoring.win,
            Entry::Forfeit { is_won: false, .. } | Entry::Absent(Outcome::Loss) => Points::ZERO,
            Entry::Game { outcome, .. } | Entry::Absent(outcome) => {
                if outcome == Outcome::Win {
                    scoring.win
                } else {
                    scoring.draw
                }
            }
        }
    }

    /// Whether or not the game was played.
    pub fn opponent(self) -> Option<StartNumber> {
        match self {
            Entry::Game { opponent, .. } => Some(opponent),
            Entry::Forfeit { opponent, .. } => opponent,
            Entry::PairingBye | Entry::Absent(_) => None,
        }
    }

    pub(crate) fn was_paired(self) -> bool {
        self.opponent().is_some() || self == Entry::PairingBye
    }

    /// Unplayed by the player's own choice or fault.
    pub(crate) fn is_voluntary(self) -> bool {
        matches!(
            self,
            Entry::Forfeit { is_won: false, .. } | Entry::Absent(Outcome::Draw | Outcome::Loss)
        )
    }
}
