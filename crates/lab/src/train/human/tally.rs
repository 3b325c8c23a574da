//! How well a model foresees people's moves.

use std::fmt;
use std::iter::Sum;
use std::ops::AddAssign;

/// Sums over positions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    positions: u64,
    matches: u64,
    loss: f64,
}

impl Tally {
    #[inline(always)]
    pub(super) fn count(&mut self, probabilities: &[f32], played: usize) {
        let given = probabilities[played];
        self.positions += 1;
        self.matches += u64::from(probabilities.iter().all(|&other| other <= given));
        self.loss -= f64::from(libm::logf(given));
    }

    /// The mean of minus the logarithm of the played move's probability.
    pub fn loss(&self) -> f64 {
        self.loss / self.positions.max(1) as f64
    }

    /// How often the likeliest move is the one played.
    pub fn share_matched(&self) -> f64 {
        self.matches as f64 / self.positions.max(1) as f64
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.positions += other.positions;
        self.matches += other.matches;
        self.loss += other.loss;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        let mut total = Tally::default();
        tallies.for_each(|tally| total += tally);
        total
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "loss {:.4}, {:.1}% of moves matched", self.loss(), 100.0 * self.share_matched())
    }
}
