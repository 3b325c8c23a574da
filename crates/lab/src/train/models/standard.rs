//! The standard network's two passes.
//!
//! Weights lie in the order of a network file. The forward pass uses the hidden weights rounded as
//! the file will hold them, which halves the memory that it reads and lets training make up for
//! the rounding. Only the rows of pieces that are on the board are touched.
//!
//! With king buckets, a set of shared rows comes last. It is added to each bucket's own, so that a
//! rare bucket learns from all positions.

use fastrand::Rng;
use tabiya_nnue::standard::{
    BUCKETS, FEATURES, HIDDEN_ONE, KingBuckets, LARGEST_HIDDEN_WEIGHT, LARGEST_OUTPUT_WEIGHT,
    OUTPUT_ONE, View, Weights, bucket,
};
use tabiya_nnue::{Network, NetworkError};
use tabiya_rules::{Role, Square};

use super::{Model, noise};
use crate::data::Sample;
use crate::train::loss::Loss;
use crate::train::vector::{Aligned, add_scaled, widest};

/// Every width is a multiple of this.
const NARROW_TILE: usize = 32;
/// As many neurons as vector registers can hold while rows stream past.
const WIDE_TILE: usize = 128;
const LANES: usize = 16;
const BIAS_ONE: f32 = HIDDEN_ONE as f32 * OUTPUT_ONE as f32;

pub(in crate::train) struct Standard {
    king_buckets: KingBuckets,
    width: usize,
    hidden: Aligned<i16>,
    /// The output weights, and then the output biases.
    output: Aligned<f32>,
}

/// The rows that a sample switches on, in the mover's view and in the other side's.
struct Rows {
    /// The row of biases comes first.
    views: [[u16; 33]; 2],
    count: usize,
}

impl Rows {
    #[inline(always)]
    fn of(sample: &Sample, buckets: KingBuckets) -> Rows {
        let mut kings = [Square::A1; 2];
        for (square, piece) in sample.pieces() {
            let king = &mut kings[piece.color.index()];
            *king = if piece.role == Role::King { square } else { *king };
        }
        let [ours, theirs] = [sample.turn(), !sample.turn()]
            .map(|side| View::new(side, kings[side.index()], buckets));
        let mut rows = Rows { views: [[buckets.rows() as u16; 33]; 2], count: 1 };
        for (square, piece) in sample.pieces() {
            rows.views[0][rows.count] = ours.feature(piece, square) as u16;
            rows.views[1][rows.count] = theirs.feature(piece, square) as u16;
            rows.count += 1;
        }
        rows
    }

    #[inline(always)]
    fn view(&self, view: usize) -> &[u16] {
        &self.views[view][..self.count]
    }
}

impl Standard {
    pub(in crate::train) fn new(width: usize, king_buckets: KingBuckets) -> Standard {
        let hidden = Aligned::zeros((king_buckets.rows() + 1) * width);
        Standard { king_buckets, width, hidden, output: Aligned::zeros(BUCKETS * (2 * width + 1)) }
    }

    /// Weights that score as `network` does, which must fit. Further neurons start at random, with
    /// no say in the output yet.
    pub(in crate::train) fn weights_from(&self, network: &Network, rng: &mut Rng) -> Vec<f32> {
        let known = network.weights();
        let mut weights = self.random_weights(rng);
        let (hidden, rest) = weights.split_at_mut(self.hidden.len());
        let (output, rest) = rest.split_at_mut(BUCKETS * 2 * self.width);
        let (biases, shared) = rest.split_at_mut(BUCKETS);
        let copy = |row: &mut [f32], known: &[i16], one: i16| {
            row.iter_mut()
                .zip(known)
                .for_each(|(to, &from)| *to = f32::from(from) / f32::from(one));
        };
        let (rows, known_rows) = (self.king_buckets.rows(), known.king_buckets.rows());
        for (index, row) in hidden.chunks_mut(self.width).enumerate() {
            let source = if index == rows { known_rows } else { index % known_rows };
            copy(row, &known.hidden[source * known.width..][..known.width], HIDDEN_ONE);
        }
        shared.chunks_mut(self.width).for_each(|row| row[..known.width].fill(0.0));
        output.fill(0.0);
        for (row, known) in output.chunks_mut(self.width).zip(known.output.chunks(known.width)) {
            copy(row, known, OUTPUT_ONE);
        }
        for (bias, &known) in biases.iter_mut().zip(&known.output_biases) {
            *bias = known as f32 / BIAS_ONE;
        }
        weights
    }

    fn own_weights(&self) -> usize {
        self.hidden.len() + self.output.len()
    }

    #[inline(always)]
    fn backpropagate_tiled<const TILE: usize>(
        &self,
        samples: &[Sample],
        gradient: &mut [f32],
    ) -> f64 {
        let (hidden_gradient, output_gradient) = gradient.split_at_mut(self.hidden.len());
        let mut neurons = Aligned::zeros(2 * self.width);
        let mut total = 0.0;
        for sample in samples {
            let (rows, bucket) =
                (Rows::of(sample, self.king_buckets), bucket(sample.piece_count()));
            let weights = bucket * 2 * self.width..(bucket + 1) * 2 * self.width;
            let bias = BUCKETS * 2 * self.width + bucket;

            self.activate::<TILE>(&rows, &mut neurons);
            let output = weigh(&neurons, &self.output[weights.clone()]) + self.output[bias];
            let loss = Loss::of(output, sample.score().into());
            total += f64::from(loss.value);

            output_gradient[bias] += loss.slope;
            let slopes = &mut neurons;
            pass_back(
                loss.slope,
                slopes,
                &self.output[weights.clone()],
                &mut output_gradient[weights],
            );
            self.add_to_rows::<TILE>(&rows, slopes, hidden_gradient);
        }
        total
    }

    /// Sums each view's rows and clamps the sums to 0..1.
    #[inline(always)]
    fn activate<const TILE: usize>(&self, rows: &Rows, neurons: &mut [f32]) {
        let (tiles, weights) = (self.width / TILE, self.hidden.as_chunks::<TILE>().0);
        for (view, neurons) in neurons.chunks_exact_mut(self.width).enumerate() {
            for (tile, neurons) in neurons.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
                let mut sums = [0i16; TILE];
                for &row in rows.view(view) {
                    let row = &weights[usize::from(row) * tiles + tile];
                    for lane in 0..TILE {
                        sums[lane] = sums[lane].wrapping_add(row[lane]);
                    }
                }
                for lane in 0..TILE {
                    neurons[lane] =
                        f32::from(sums[lane].clamp(0, HIDDEN_ONE)) / f32::from(HIDDEN_ONE);
                }
            }
        }
    }

    /// Every row of a view shares that view's slopes, since its input is 1.
    #[inline(always)]
    fn add_to_rows<const TILE: usize>(&self, rows: &Rows, slopes: &[f32], gradient: &mut [f32]) {
        let (tiles, gradient) = (self.width / TILE, gradient.as_chunks_mut::<TILE>().0);
        for (view, slopes) in slopes.chunks_exact(self.width).enumerate() {
            for (tile, &slopes) in slopes.as_chunks::<TILE>().0.iter().enumerate() {
                for &row in rows.view(view) {
                    let sums = &mut gradient[usize::from(row) * tiles + tile];
                    for lane in 0..TILE {
                        sums[lane] += slopes[lane];
                    }
                }
            }
        }
    }
}

/// The weighted sum of the squared neurons.
#[inline(always)]
fn weigh(neurons: &[f32], weights: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for (neurons, weights) in
        neurons.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0)
    {
        add_scaled(
            &mut sums,
            1.0,
            std::array::from_fn(|at| neurons[at] * neurons[at] * weights[at]),
        );
    }
    sums.iter().sum()
}

/// Adds to the output weights' gradient, and replaces each neuron by the slope of its sum.
#[inline(always)]
fn pass_back(slope: f32, neurons: &mut [f32], weights: &[f32], gradient: &mut [f32]) {
    for ((neuron, weight), sum) in neurons.iter_mut().zip(weights).zip(gradient) {
        let scaled = slope * *neuron;
        *sum += scaled * *neuron;
        *neuron = if *neuron < 1.0 { 2.0 * scaled * weight } else { 0.0 };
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

    fn random_weights(&self, rng: &mut Rng) -> Vec<f32> {
        let features = noise(FEATURES * self.width, 0.05, rng);
        let (mut weights, shared) = match self.king_buckets {
            KingBuckets::One => (features, Vec::new()),
            buckets => (vec![0.0; buckets.rows() * self.width], features),
        };
        // Neurons start above 0, where they can learn.
        weights.extend(vec![0.1; self.width]);
        // What is good for the mover starts out as bad for the other side, in every bucket.
        let ours = noise(self.width, 0.2, rng);
        let theirs = ours.iter().map(|weight| -weight).collect();
        weights.extend([ours, theirs].concat().repeat(BUCKETS));
        weights.extend([0.0; BUCKETS]);
        weights.extend(shared);
        weights
    }

    fn set_weights(&mut self, weights: &[f32]) {
        let (own, shared) = weights.split_at(self.own_weights());
        let (hidden, output) = own.split_at(self.hidden.len());
        let quantise = |weight: f32| {
            round(weight * f32::from(HIDDEN_ONE))
                .clamp(-LARGEST_HIDDEN_WEIGHT, LARGEST_HIDDEN_WEIGHT)
        };
        let bucket = FEATURES * self.width;
        for (rounded, own) in self.hidden.chunks_mut(bucket).zip(hidden.chunks(bucket)) {
            // The row of biases is shorter than a bucket, and has no shared part.
            if own.len() == shared.len() {
                for ((rounded, own), shared) in rounded.iter_mut().zip(own).zip(shared) {
                    *rounded = quantise(own + shared);
                }
            } else {
                rounded.iter_mut().zip(own).for_each(|(rounded, &own)| *rounded = quantise(own));
            }
        }
        self.output.copy_from_slice(output);
    }

    fn complete(&self, gradient: &mut [f32]) {
        let (own, shared) = gradient.split_at_mut(self.own_weights());
        for bucket in own.chunks(FEATURES * self.width).take(self.king_buckets.count()) {
            shared.iter_mut().zip(bucket).for_each(|(sum, slope)| *sum += slope);
        }
    }

    fn backpropagate(&self, samples: &[Sample], gradient: &mut [f32]) -> f64 {
        widest(
            #[inline(always)]
            || {
                if self.width.is_multiple_of(WIDE_TILE) {
                    self.backpropagate_tiled::<WIDE_TILE>(samples, gradient)
                } else {
                    self.backpropagate_tiled::<NARROW_TILE>(samples, gradient)
                }
            },
        )
    }

    fn to_file(&self) -> Result<Vec<u8>, NetworkError> {
        let (output, biases) = self.output.split_at(BUCKETS * 2 * self.width);
        let weights = Weights {
            king_buckets: self.king_buckets,
            width: self.width,
            hidden: self.hidden.to_vec(),
            output: output.iter().map(|weight| round(weight * f32::from(OUTPUT_ONE))).collect(),
            output_biases: biases.iter().map(|bias| (bias * BIAS_ONE).round() as i32).collect(),
        };
        Ok(Network::new(weights)?.to_bytes())
    }
}
