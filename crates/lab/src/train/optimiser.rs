//! AdamW: each weight moves against its recent gradient, in steps measured by that gradient's
//! usual size, and shrinks a little on the way.

use super::vector::widest;

const MOMENTUM: f32 = 0.9;
const SIZE_MEMORY: f32 = 0.999;
const DECAY: f32 = 0.01;
/// Added to what would otherwise fade into subnormal numbers, on which processors are slow.
const TINY: f32 = 1e-20;
/// So faint a slope only keeps the steps finite.
pub(super) const FAINT: f32 = 1e-5;
/// The share of a run in which the learning rate rises.
const WARM_UP: f32 = 0.02;

/// The weights, and the running means of their gradients and squared gradients.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct AdamW {
    pub weights: Vec<f32>,
    pub means: Vec<f32>,
    pub squares: Vec<f32>,
    pub steps: u64,
    /// Weights whose usual slope is fainter than this move less.
    pub faint: f32,
}

impl AdamW {
    pub(super) fn new(weights: Vec<f32>) -> AdamW {
        let zeros = vec![0.0; weights.len()];
        AdamW { weights, means: zeros.clone(), squares: zeros, steps: 0, faint: FAINT }
    }

    /// Takes a step along `gradient`, keeping every weight within `limit` of 0.
    pub(super) fn step(&mut self, gradient: &[f32], rate: f32, limit: f32) {
        self.steps += 1;
        // The means start at 0, which makes them too small at first.
        let filled = |memory: f32| 1.0 - memory.powf(self.steps as f32);
        let stride = rate * filled(SIZE_MEMORY).sqrt() / filled(MOMENTUM);
        let (shrink, faint) = (1.0 - rate * DECAY, self.faint);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        let all = self.weights.iter_mut().zip(gradient).zip(moments);
        widest(
            #[inline(always)]
            || {
                for ((weight, &slope), (mean, square)) in all {
                    *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + TINY;
                    *square = SIZE_MEMORY * *square + (1.0 - SIZE_MEMORY) * slope * slope + TINY;
                    let moved = *weight * shrink - stride * *mean / (square.sqrt() + faint);
                    *weight = moved.max(-limit).min(limit);
                }
            },
        );
    }
}

/// The share of the highest learning rate at `step` of `total`: a short rise, then a straight fall.
pub(super) fn schedule(step: u64, total: u64) -> f32 {
    let done = (step as f32 + 0.5) / total as f32;
    (done / WARM_UP).min((1.0 - done) / (1.0 - WARM_UP))
}
