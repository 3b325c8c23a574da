//! The forward and backward pass of each network.

mod classic;
mod standard;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use tabiya_nnue::NetworkError;

use crate::data::Sample;
pub(super) use classic::Classic;
pub(super) use standard::{Standard, WIDE_TILE};

/// A network as the trainer sees it: one flat list of weights, and a gradient of the same shape.
pub(super) trait Model: Sync {
    /// Weights are kept within this distance of 0.
    const LARGEST_WEIGHT: f32;
    const FAINT_SLOPE: f32 = super::optimiser::FAINT;

    fn random_weights(&self, rng: &mut Rng) -> Vec<f32>;

    fn set_weights(&mut self, weights: &[f32]);

    /// Returns the summed loss of `samples`, and adds its gradient to `gradient`.
    fn backpropagate(&self, samples: &[Sample], gradient: &mut [f32]) -> f64;

    /// Finishes the sum of a batch's gradients.
    fn complete(&self, _gradient: &mut [f32]) {}

    /// The bytes of the network file.
    fn to_file(&self) -> Result<Vec<u8>, NetworkError>;
}

/// Evenly spread within `size` of 0.
fn noise(count: usize, size: f32, rng: &mut Rng) -> Vec<f32> {
    (0..count).map(|_| size * (2.0 * rng.f32() - 1.0)).collect()
}
