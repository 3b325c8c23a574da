//! Backpropagation at its plainest, for the classic network.
//!
//! A layer's weights are held as one row for each input and then a row of biases, so that an input
//! of 0 is skipped whole.

use fastrand::Rng;
use tabiya_nnue::classic::{LAYERS, inputs};
use tabiya_nnue::{ClassicNetwork, NetworkError};

use super::{Model, noise};
use crate::data::Sample;
use crate::train::loss::Loss;
use crate::train::vector::{add_scaled, widest};

/// Learning is slow on inputs as small as .01. They are magnified here, and the file gets
/// magnified weights in their place.
const MAGNIFIED: f32 = 25.0;

/// Where each layer's weights start, and where the last ends.
const STARTS: [usize; 4] = {
    let second = (LAYERS[0] + 1) * LAYERS[1];
    [0, second, second + (LAYERS[1] + 1) * LAYERS[2], tabiya_nnue::classic::WEIGHTS]
};

#[derive(Default)]
pub(in crate::train) struct Classic {
    weights: Vec<f32>,
}

impl Classic {
    #[inline(always)]
    fn layer(&self, index: usize) -> &[f32] {
        &self.weights[STARTS[index]..STARTS[index + 1]]
    }

    #[inline(always)]
    fn backpropagate_one(&self, sample: &Sample, gradient: &mut [f32]) -> f32 {
        let squares = inputs(&sample.board()).map(|input| input * MAGNIFIED);
        let first: [f32; LAYERS[1]] = forward(self.layer(0), &squares).map(|sum| sum.max(0.0));
        let second: [f32; LAYERS[2]] = forward(self.layer(1), &first).map(|sum| sum.max(0.0));
        let [output] = forward(self.layer(2), &second);

        let score = f32::from(sample.score());
        let loss = Loss::of(output, sample.turn().pick(score, -score));

        // Each layer's slopes say how fast the loss grows with each of its neurons' sums.
        let second_slopes = backward(self.layer(2), &second, [loss.slope]);
        let first_slopes = backward(self.layer(1), &first, second_slopes);
        add_gradient(&mut gradient[STARTS[2]..], &second, [loss.slope]);
        add_gradient(&mut gradient[STARTS[1]..], &first, second_slopes);
        add_gradient(gradient, &squares, first_slopes);
        loss.value
    }
}

#[inline(always)]
fn forward<const IN: usize, const OUT: usize>(weights: &[f32], inputs: &[f32; IN]) -> [f32; OUT] {
    let rows = weights.as_chunks::<OUT>().0;
    let mut sums = rows[IN];
    for (&input, &row) in inputs.iter().zip(rows) {
        if input != 0.0 {
            add_scaled(&mut sums, input, row);
        }
    }
    sums
}

/// Passes slopes back to the layer before. A neuron that was cut off at 0 had no effect.
#[inline(always)]
fn backward<const IN: usize, const OUT: usize>(
    weights: &[f32],
    inputs: &[f32; IN],
    slopes: [f32; OUT],
) -> [f32; IN] {
    let rows = weights.as_chunks::<OUT>().0;
    std::array::from_fn(|input| {
        let effects = rows[input].iter().zip(slopes).map(|(weight, slope)| weight * slope);
        if inputs[input] > 0.0 { effects.sum() } else { 0.0 }
    })
}

#[inline(always)]
fn add_gradient<const IN: usize, const OUT: usize>(
    gradient: &mut [f32],
    inputs: &[f32; IN],
    slopes: [f32; OUT],
) {
    for (&input, row) in inputs.iter().chain(&[1.0]).zip(gradient.as_chunks_mut().0) {
        if input != 0.0 {
            add_scaled(row, input, slopes);
        }
    }
}

impl Model for Classic {
    const LARGEST_WEIGHT: f32 = 100.0;

    fn random_weights(&self, rng: &mut Rng) -> Vec<f32> {
        let layer =
            |sizes: &[usize]| noise((sizes[0] + 1) * sizes[1], (3.0 / sizes[0] as f32).sqrt(), rng);
        LAYERS.windows(2).flat_map(layer).collect()
    }

    fn set_weights(&mut self, weights: &[f32]) {
        weights.clone_into(&mut self.weights);
    }

    fn backpropagate(&self, samples: &[Sample], gradient: &mut [f32]) -> f64 {
        let mut loss = 0.0;
        widest(
            #[inline(always)]
            || {
                for sample in samples {
                    loss += f64::from(self.backpropagate_one(sample, gradient));
                }
            },
        );
        loss
    }

    fn to_file(&self) -> Result<Vec<u8>, NetworkError> {
        let mut by_neuron = Vec::new();
        for (layer, sizes) in LAYERS.windows(2).enumerate() {
            for neuron in 0..sizes[1] {
                by_neuron.extend((0..=sizes[0]).map(|input| {
                    let factor = if layer == 0 && input < sizes[0] { MAGNIFIED } else { 1.0 };
                    factor * self.layer(layer)[input * sizes[1] + neuron]
                }));
            }
        }
        Ok(ClassicNetwork::new(by_neuron)?.to_bytes())
    }
}
