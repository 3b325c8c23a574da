//! The standard network's weights, as the trainer keeps them.
//!
//! They lie in the order of a network file, except that the hidden ones are cut into tiles of neurons,
//! each with all its rows. The passes use the weights rounded as the file will hold them, which halves
//! the memory that they read and lets training make up for the rounding.
//!
//! With king buckets, a set of shared rows comes last. It is added to each bucket's own, so that a
//! rare bucket learns from all positions.

mod passes;
mod related;
mod views;

use fastrand::Rng;
use tabiya_nnue::standard::{
    BUCKETS, FEATURES, HIDDEN_ONE, KingBuckets, LARGEST_HIDDEN_WEIGHT, LARGEST_OUTPUT_WEIGHT,
    OUTPUT_ONE, RELATED, RELATIONS, Weights,
};
use tabiya_nnue::{Network, NetworkError};

use super::{Model, noise};
use crate::data::Sample;
use crate::train::vector::{Aligned, widest};

/// As many neurons as vector registers can hold while rows stream past.
pub(in crate::train) const WIDE_TILE: usize = 128;
/// Every width is a multiple of this.
const NARROW_TILE: usize = 32;
/// Bounds the memory for the neurons that the backward pass needs again.
const MOST_AT_ONCE: usize = 1 << 15;
const BIAS_ONE: f32 = HIDDEN_ONE as f32 * OUTPUT_ONE as f32;

pub(in crate::train) struct Standard {
    king_buckets: KingBuckets,
    width: usize,
    /// The neurons of a tile.
    tile: usize,
    hidden: Aligned<i16>,
    output: Aligned<i16>,
    biases: [f32; BUCKETS],
    /// Empty in a network without relations. They reach only the first tile, which must be wide.
    relations: Aligned<i16>,
}

impl Standard {
    pub(in crate::train) fn new(
        width: usize,
        king_buckets: KingBuckets,
        relations: bool,
    ) -> Standard {
        let hidden = Aligned::zeros((king_buckets.rows() + 1) * width);
        let output = Aligned::zeros(BUCKETS * 2 * width);
        let tile = if width.is_multiple_of(WIDE_TILE) { WIDE_TILE } else { NARROW_TILE };
        let relations = Aligned::zeros(usize::from(relations) * 2 * RELATIONS * RELATED);
        Standard { king_buckets, width, tile, hidden, output, biases: [0.0; BUCKETS], relations }
    }

    /// Weights that score as `network` does, which must fit. Further neurons start at random, with
    /// no say in the output yet.
    pub(in crate::train) fn weights_from(&self, network: &Network, rng: &mut Rng) -> Vec<f32> {
        let known = network.weights();
        let mut weights = self.random_weights(rng);
        let (hidden, rest) = weights.split_at_mut(self.hidden.len());
        let (output, rest) = rest.split_at_mut(self.output.len());
        let (biases, rest) = rest.split_at_mut(BUCKETS);
        let (relations, shared) = rest.split_at_mut(self.relations.len());
        for (weight, &known) in relations.iter_mut().zip(&known.relations) {
            *weight = f32::from(known) / f32::from(HIDDEN_ONE);
        }
        let (rows, known_rows) = (self.king_buckets.rows(), known.king_buckets.rows());
        for neuron in 0..known.width {
            for row in 0..=rows {
                let source = if row == rows { known_rows } else { row % known_rows };
                let weight = known.hidden[source * known.width + neuron];
                hidden[self.place(self.rows(), row, neuron)] =
                    f32::from(weight) / f32::from(HIDDEN_ONE);
            }
            for row in 0..shared.len() / self.width {
                shared[self.place(FEATURES, row, neuron)] = 0.0;
            }
        }
        output.fill(0.0);
        for (row, known) in output.chunks_mut(self.width).zip(known.output.chunks(known.width)) {
            for (weight, &known) in row.iter_mut().zip(known) {
                *weight = f32::from(known) / f32::from(OUTPUT_ONE);
            }
        }
        for (bias, &known) in biases.iter_mut().zip(&known.output_biases) {
            *bias = known as f32 / BIAS_ONE;
        }
        weights
    }

    /// The rows of a tile. That of the biases is the last.
    #[inline(always)]
    fn rows(&self) -> usize {
        self.king_buckets.rows() + 1
    }

    /// Where a weight lies among tiles of so many `rows`.
    fn place(&self, rows: usize, row: usize, neuron: usize) -> usize {
        (neuron / self.tile * rows + row) * self.tile + neuron % self.tile
    }

    /// A tile's weights for one king bucket.
    fn tile_bucket(&self) -> usize {
        FEATURES * self.tile
    }

    fn own_weights(&self) -> usize {
        self.hidden.len() + self.output.len() + BUCKETS + self.relations.len()
    }
}

/// Rounds to the nearest integer. Adding 1.5 * 2^23 leaves it in the low bits, which unlike a cast
/// the compiler can do for a whole vector.
#[inline(always)]
fn round(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}

impl Model for Standard {
    const LARGEST_WEIGHT: f32 = LARGEST_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;
    /// About one sample in ten batches, which should not decide the row of a rare input.
    const FAINT_SLOPE: f32 = 1e-3;

    fn random_weights(&self, rng: &mut Rng) -> Vec<f32> {
        let (mut weights, mut shared) = (Vec::new(), Vec::new());
        for _ in 0..self.width / self.tile {
            let features = noise(self.tile_bucket(), 0.05, rng);
            if self.king_buckets == KingBuckets::One {
                weights.extend(features);
            } else {
                weights.resize(weights.len() + self.king_buckets.count() * self.tile_bucket(), 0.0);
                shared.extend(features);
            }
            // Neurons start above 0, where they can learn.
            weights.extend(vec![0.1; self.tile]);
        }
        // What is good for the mover starts out as bad for the other side, in every bucket.
        let ours = noise(self.width, 0.2, rng);
        let theirs = ours.iter().map(|weight| -weight).collect();
        weights.extend([ours, theirs].concat().repeat(BUCKETS));
        weights.extend([0.0; BUCKETS]);
        weights.resize(weights.len() + self.relations.len(), 0.0);
        weights.extend(shared);
        weights
    }

    fn set_weights(&mut self, weights: &[f32]) {
        let (own, shared) = weights.split_at(self.own_weights());
        let (hidden, rest) = own.split_at(self.hidden.len());
        let (output, rest) = rest.split_at(self.output.len());
        let (biases, relations) = rest.split_at(BUCKETS);
        let quantise = |weight: f32| {
            round(weight * f32::from(HIDDEN_ONE))
                .clamp(-LARGEST_HIDDEN_WEIGHT, LARGEST_HIDDEN_WEIGHT)
        };
        let (tile, bucket) = (self.rows() * self.tile, self.tile_bucket());
        let relations = self.relations.iter_mut().zip(relations);
        let tiles = self.hidden.chunks_mut(tile).zip(hidden.chunks(tile)).enumerate();
        widest(
            #[inline(always)]
            || {
                for (rounded, &weight) in relations {
                    *rounded = quantise(weight);
                }
                for (index, (rounded, own)) in tiles {
                    let shared = shared.chunks(bucket).nth(index).unwrap_or_default();
                    for (rounded, own) in rounded.chunks_mut(bucket).zip(own.chunks(bucket)) {
                        // The row of biases is shorter than a bucket, and has no shared part.
                        if own.len() == shared.len() {
                            for ((rounded, own), shared) in rounded.iter_mut().zip(own).zip(shared)
                            {
                                *rounded = quantise(own + shared);
                            }
                        } else {
                            for (rounded, &own) in rounded.iter_mut().zip(own) {
                                *rounded = quantise(own);
                            }
                        }
                    }
                }
            },
        );
        for (rounded, weight) in self.output.iter_mut().zip(output) {
            *rounded = round(weight * f32::from(OUTPUT_ONE));
        }
        self.biases.copy_from_slice(biases);
    }

    fn complete(&self, gradient: &mut [f32]) {
        let (own, shared) = gradient.split_at_mut(self.own_weights());
        for (shared, tile) in
            shared.chunks_mut(self.tile_bucket()).zip(own.chunks(self.rows() * self.tile))
        {
            for bucket in tile.chunks_exact(self.tile_bucket()) {
                shared.iter_mut().zip(bucket).for_each(|(sum, slope)| *sum += slope);
            }
        }
    }

    fn backpropagate(&self, samples: &[Sample], gradient: &mut [f32]) -> f64 {
        let mut loss = 0.0;
        for samples in samples.chunks(MOST_AT_ONCE) {
            loss += widest(
                #[inline(always)]
                || match self.tile {
                    WIDE_TILE => self.both_passes::<WIDE_TILE>(samples, gradient),
                    _ => self.both_passes::<NARROW_TILE>(samples, gradient),
                },
            );
        }
        loss
    }

    fn to_file(&self) -> Result<Vec<u8>, NetworkError> {
        let weight = |at| self.hidden[self.place(self.rows(), at / self.width, at % self.width)];
        let weights = Weights {
            king_buckets: self.king_buckets,
            width: self.width,
            hidden: (0..self.hidden.len()).map(weight).collect(),
            output: self.output.to_vec(),
            output_biases: self.biases.map(|bias| (bias * BIAS_ONE).round() as i32).to_vec(),
            relations: self.relations.to_vec(),
        };
        Ok(Network::new(weights)?.to_bytes())
    }
}
