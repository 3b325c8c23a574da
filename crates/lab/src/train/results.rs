//! Learning from how games ended.
//!
//! Engines win far more often from a lead than the loss's sigmoid says, so a result taken as it is
//! would stretch every score, and set these samples against those without one. Only its surprise
//! counts: how much better or worse the game went than others from the same score.

use super::loss::{centipawns_for, share_for};
use crate::data::Sample;

/// Leads are told apart in steps of so many centipawns, up to the last step.
const STEP: usize = 8;
const STEPS: usize = 128;

pub(super) struct Results {
    weight: f32,
    /// By the size of a lead, the points that the leader went on to make, and from how many samples.
    by_lead: [(f64, f64); STEPS],
}

impl Results {
    /// A surprise will count by `weight`, from 0 to 1.
    pub(super) fn new(weight: f32) -> Results {
        Results { weight, by_lead: [(0.0, 0.0); STEPS] }
    }

    pub(super) fn count(&mut self, sample: &Sample) {
        if let Some(result) = sample.result() {
            let (points, samples) = &mut self.by_lead[step(sample)];
            *points += f64::from(swap_if_behind(sample, result));
            *samples += 1.0;
        }
    }

    /// Moves the score of a sample that has been counted by its result's surprise.
    pub(super) fn mix_into(&self, sample: &mut Sample) {
        if let Some(result) = sample.result() {
            let (points, samples) = self.by_lead[step(sample)];
            let surprise = result - swap_if_behind(sample, (points / samples) as f32);
            let share = share_for(sample.score().into()) + self.weight * surprise;
            // The cast keeps a certain result finite.
            sample.set_score(centipawns_for(share.clamp(0.0, 1.0)).round() as i16);
        }
    }
}

fn step(sample: &Sample) -> usize {
    (usize::from(sample.score().unsigned_abs()) / STEP).min(STEPS - 1)
}

/// Turns the mover's share of the point into the leader's, and back.
fn swap_if_behind(sample: &Sample, share: f32) -> f32 {
    if sample.score() < 0 { 1.0 - share } else { share }
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering::{self, Equal, Greater, Less};

    use tabiya_rules::Position;

    use super::*;
    use crate::data::Origin;

    fn mixed(weight: f32, games: &[(i16, Option<Ordering>)]) -> Vec<i16> {
        let samples = games.iter().map(|&(score, result)| {
            let sample = Sample::new(&Position::default(), score, Origin::default());
            result.map_or(sample, |result| sample.with_result(result))
        });
        let mut samples: Vec<Sample> = samples.collect();
        let mut results = Results::new(weight);
        samples.iter().for_each(|sample| results.count(sample));
        samples.iter_mut().for_each(|sample| results.mix_into(sample));
        samples.iter().map(Sample::score).collect()
    }

    #[test]
    fn a_lead_that_always_wins_keeps_its_score() {
        let games = [(200, Some(Greater)), (-200, Some(Less)), (200, None)];
        assert_eq!(mixed(0.3, &games), [200, -200, 200]);
    }

    #[test]
    fn a_game_that_went_unlike_others_from_its_score_moves_that_score() {
        // The leader makes 0.75, so sigmoid(0.5) = 0.622 moves by 0.3 of a quarter.
        let games = [(100, Some(Greater)), (-100, Some(Equal)), (100, None)];
        assert_eq!(mixed(0.3, &games), [167, -38, 100]);
        assert_eq!(mixed(0.0, &games), [100, -100, 100]);
    }

    #[test]
    fn a_surprise_beyond_certainty_gives_the_largest_score() {
        assert_eq!(mixed(1.0, &[(900, Some(Greater)), (900, Some(Equal))])[0], i16::MAX);
    }
}
