//! How wrong a score is. Scores are squashed to 0..1 first, because the step from level to a pawn
//! up matters more than the step from a rook up to a queen up.

use tabiya_nnue::CENTIPAWNS_PER_UNIT;

use crate::data::Sample;

/// The squared error of one output, and how fast it grows with that output.
pub(super) struct Loss {
    pub value: f32,
    pub slope: f32,
}

impl Loss {
    #[inline]
    pub(super) fn of(output: f32, teacher_centipawns: f32) -> Loss {
        let guess = sigmoid(output);
        let error = guess - share_for(teacher_centipawns);
        Loss { value: error * error, slope: 2.0 * error * guess * (1.0 - guess) }
    }
}

/// A score, squashed to 0..1.
#[inline]
pub(super) fn share_for(centipawns: f32) -> f32 {
    sigmoid(centipawns / CENTIPAWNS_PER_UNIT as f32)
}

pub(super) fn centipawns_for(share: f32) -> f32 {
    CENTIPAWNS_PER_UNIT as f32 * (share / (1.0 - share)).ln()
}

#[inline]
fn sigmoid(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

/// The mean loss of counting 1, 3, 3, 5 and 9, at the best of a range of pawn values.
pub(super) fn of_material_count(samples: &[Sample]) -> f64 {
    let lead = |sample: &Sample| {
        let board = sample.board();
        (board.points(sample.turn()) - board.points(!sample.turn())) as f32
    };
    let leads: Vec<f32> = samples.iter().map(lead).collect();
    let loss_at = |pawn: i32| {
        let unit = pawn as f32 / CENTIPAWNS_PER_UNIT as f32;
        let losses = leads
            .iter()
            .zip(samples)
            .map(|(lead, sample)| f64::from(Loss::of(lead * unit, sample.score().into()).value));
        losses.sum::<f64>() / samples.len() as f64
    };
    (50..=200).step_by(10).map(loss_at).fold(f64::INFINITY, f64::min)
}
