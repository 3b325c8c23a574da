//! What the results say about strength. The unit is the pair of games: its two results share an
//! opening, so they are not independent, and counting them singly would misjudge the error.

mod elo;
mod sprt;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use elo::Estimate;
pub use sprt::{Hypothesis, Sprt};

use super::{Ending, PlayedGame};

/// The first engine's share of the points in each kind of pair.
const PAIR_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// How many pairs brought the first engine 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u32; 5]);

/// The first engine's results against one opponent.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub pairs: Pairs,
    /// The first engine's, and the opponent's.
    pub faults: [u32; 2],
    /// The half-points of each game whose twin is still being played, by the number of the pair.
    unpaired: HashMap<usize, usize>,
}

impl Standing {
    /// If `game` completes a pair, gives the first engine's half-points in that.
    pub fn add(&mut self, game: &PlayedGame) -> Option<usize> {
        let own_color = game.fixture.color;
        let (count, half_points) = match game.ending.winner() {
            Some(winner) if winner == own_color => (&mut self.wins, 2),
            Some(_) => (&mut self.losses, 0),
            None => (&mut self.draws, 1),
        };
        *count += 1;
        if let Ending::Forfeit { offender, .. } = game.ending {
            self.faults[usize::from(offender != own_color)] += 1;
        }
        let Some(twin) = self.unpaired.remove(&game.fixture.pair) else {
            self.unpaired.insert(game.fixture.pair, half_points);
            return None;
        };
        self.pairs.0[twin + half_points] += 1;
        Some(twin + half_points)
    }

    /// The first engine's share of the points, once a game has been played.
    pub fn score(&self) -> Option<f64> {
        let games = self.wins + self.draws + self.losses;
        (games > 0).then(|| (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(games))
    }
}
