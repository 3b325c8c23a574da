//! Looks for a reason where the two lines alone name none, asking the engine for more as it goes.
//!
//! The plainest come first: the `ending` of a table, a tactic in shorter or `longer` lines, a `perpetual` check, a
//! `contrast` between the positions that the lines reach, and last a `branch`: a natural defence that fails, or a threat.

mod branch;
mod contrast;
mod ending;
mod longer;
mod perpetual;
#[cfg(test)]
mod tests;
pub(super) mod wording;

use tabiya_engine::{Line, Score};
use tabiya_rules::{Move, Position};

pub use branch::threat;

use super::cause::Cause;
use super::{Case, Explanation, Kind};
use crate::motifs::{Play, Proof, prove, prove_pressure};
use crate::review::chances;

/// A point of material is taken to explain a fall of at least so many centipawns, and at most.
const LEAST_PER_POINT: i32 = 50;
const MOST_PER_POINT: i32 = 450;
const SERIOUS: f64 = 0.15;

type Prover = fn(&Play) -> Vec<Proof>;

/// Whoever can be asked about a position.
pub trait Analyst {
    /// Best play, which ends in checkmate only if that is forced. None without a move, or once stopped.
    fn best(&mut self, position: &Position, nodes: u64) -> Option<Line>;

    /// The best few lines, the best first.
    fn several(&mut self, position: &Position, nodes: u64) -> Vec<Line>;

    /// The moves that a club player is likely to play, the likeliest first.
    fn natural(&mut self, position: &Position) -> Vec<Move>;
}

/// The mover's score with the best move and with the played one.
#[derive(Clone, Copy, Debug)]
pub struct Stakes {
    pub before: Score,
    pub after: Score,
}

impl Stakes {
    /// In centipawns, with any score beyond ten pawns as ten.
    fn fall(self) -> i32 {
        let [before, after] =
            [self.before, self.after].map(|it| it.centipawns().clamp(-1000, 1000));
        before - after
    }

    fn is_explained_by(self, points: i32) -> bool {
        self.fall() <= MOST_PER_POINT * points
    }

    /// Whether it is a blunder's fall, which deserves more searching.
    fn is_serious(self) -> bool {
        chances(self.before) - chances(self.after) >= SERIOUS
    }

    /// The score of a line, for the side that starts it.
    fn of(self, kind: Kind) -> Score {
        if kind == Kind::Allowed { -self.after } else { self.before }
    }
}

impl Case {
    /// An explanation that says more than `first`, if there is one. The lines may change to those that it rests on.
    pub fn inquire(
        &mut self,
        first: &Explanation,
        stakes: Stakes,
        analyst: &mut dyn Analyst,
    ) -> Option<Explanation> {
        let exact = ending::explain(self, first);
        let is_told =
            first.is_named() && Cause::of(self).is_none_or(|it| stakes.is_explained_by(it.weight));
        if exact.is_some() || is_told || self.refutation.plies() == 0 {
            return exact;
        }
        let early = longer::cut_short(self, stakes, analyst);
        let found = early.and_then(|early| self.adopt(&early, stakes, prove));
        // A name that explains too little gives way only to a piece that is lost at once.
        if found.is_some() || first.is_named() {
            return found;
        }
        if let Some(found) = self.named(stakes, prove).or_else(|| perpetual::explain(self, stakes))
        {
            return Some(found);
        }
        let longer = longer::Lines::of(self, stakes, analyst);
        let again = longer.case(self);
        let found = self.adopt(&again, stakes, prove);
        let found = found.or_else(|| self.named(stakes, prove_pressure));
        if let Some(found) = found.or_else(|| self.adopt(&again, stakes, prove_pressure)) {
            return Some(found);
        }
        let is_nameless = first.cause().is_some();
        if !is_nameless && let Some(found) = contrast::explain(self, &longer, stakes, analyst) {
            return Some(found);
        }
        if stakes.is_serious() {
            let fresh = longer::Lines::afresh(self, stakes, analyst).case(self);
            let found = self.adopt(&fresh, stakes, prove);
            if let Some(found) = found.or_else(|| self.adopt(&fresh, stakes, prove_pressure)) {
                return Some(found);
            }
        }
        // Where material is won, the reason is what makes the loser give it up.
        if is_nameless {
            return branch::behind(self, &Cause::of(self)?, stakes, analyst);
        }
        branch::failed_defence(self, stakes, analyst)
            .or_else(|| branch::new_threat(self, stakes, analyst))
    }

    fn named(&self, stakes: Stakes, prove: Prover) -> Option<Explanation> {
        let cause = Cause::named(self, stakes.fall() / LEAST_PER_POINT, prove)?;
        // A pawn with a name does not explain a rook without one.
        let is_enough = Cause::of(self).is_none_or(|most| {
            let share = if most.kind == cause.kind { 2 } else { 1 };
            share * cause.weight >= most.weight.min(6)
        });
        (is_enough && stakes.is_explained_by(cause.weight)).then(|| cause.explain(self))
    }

    /// Takes over the lines of `other`, if they name a cause.
    fn adopt(&mut self, other: &Case, stakes: Stakes, prove: Prover) -> Option<Explanation> {
        other.named(stakes, prove).inspect(|_| *self = other.clone())
    }
}
