//! Most branches from a game are won or lost, but games are decided in the level ones. So these can be
//! given most of the teacher's time, and with it most of the network's weights.

use fastrand::Rng;
use tabiya_nnue::{Evaluator, Network};
use tabiya_rules::{MoveList, Position};

use super::branch::Probe;
use super::tactics::best_capture;

/// Positions within so many centipawns of 0 are all wanted.
const LEVEL: f32 = 130.0;
/// From this score on, only [`LEAST_SHARE`] are, so that the worth of the pieces is not forgotten.
const LOPSIDED: f32 = 380.0;
const LEAST_SHARE: f32 = 0.1;

/// Chooses by our own network's scores. To choose by the teacher's would hide the positions that
/// only look level.
pub(super) struct Focus(Evaluator);

impl Focus {
    pub(super) fn new() -> Focus {
        Focus(Evaluator::new(Network::embedded()))
    }

    pub(super) fn thin_probes(&mut self, probes: &mut Vec<Probe>, rng: &mut Rng) {
        probes.retain(|probe| rng.f32() < self.share(probe.position));
    }

    /// One lot serves all the moves, since a question costs much however few it asks about.
    pub(super) fn thin_moves(&mut self, position: &Position, moves: &mut MoveList, rng: &mut Rng) {
        let lot = rng.f32();
        moves.retain(|mv| lot < self.share(position.after_unchecked(*mv)));
    }

    /// The share of such positions that is wanted.
    fn share(&mut self, mut position: Position) -> f32 {
        while let Some((mv, _)) = best_capture(&position) {
            position = position.after_unchecked(mv);
        }
        let lead = self.0.reset(&position).abs() as f32;
        1.0 - (1.0 - LEAST_SHARE) * ((lead - LEVEL) / (LOPSIDED - LEVEL)).clamp(0.0, 1.0)
    }
}
