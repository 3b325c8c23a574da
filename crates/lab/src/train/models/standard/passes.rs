//! The standard network's two passes. Each takes one tile of neurons through all the samples before
//! it turns to the next, because a tile's rows fit the processor's own cache and whole rows do not.

use fastrand::Rng;
use tabiya_nnue::standard::{BUCKETS, HIDDEN_ONE, OUTPUT_ONE, bucket};

use super::Standard;
use super::related::{FirstSlopes, Related};
use super::views::{Seen, Views};
use crate::data::Sample;
use crate::train::loss::Loss;

const PER_NEURON: f32 = 1.0 / HIDDEN_ONE as f32;
const PER_OUTPUT_WEIGHT: f32 = 1.0 / OUTPUT_ONE as f32;
/// Each step of the forward pass takes so many views in a loop of its own, which the compiler turns
/// into vector instructions. In one loop for all steps, it does not.
const RUN: usize = 32;
/// Slopes below so many times the mean are [thinned](thin).
const GENTLE: f32 = 1.5;
/// Among fewer samples, each one counts.
const FEWEST_TO_THIN: usize = 4096;

impl Standard {
    #[inline(always)]
    pub(super) fn both_passes<const TILE: usize>(
        &self,
        samples: &[Sample],
        gradient: &mut [f32],
    ) -> f64 {
        let views = Views::of(samples, self.king_buckets);
        let related = if self.relations.is_empty() {
            None
        } else {
            Some(Related::of(samples, &self.relations))
        };
        let (neurons, sums) = self.forward::<TILE>(&views, related.as_ref());

        let bias = |sample: &Sample| bucket(sample.piece_count());
        let mut outputs: Vec<f32> = samples.iter().map(|it| self.biases[bias(it)]).collect();
        for (seen, sum) in views.all.iter().zip(sums) {
            outputs[seen.sample as usize] +=
                sum as f32 * (PER_NEURON * PER_NEURON * PER_OUTPUT_WEIGHT);
        }
        let (hidden_gradient, output_gradient) = gradient.split_at_mut(self.hidden.len());
        let (mut total, mut slopes) = (0.0, Vec::with_capacity(samples.len()));
        for (sample, output) in samples.iter().zip(outputs) {
            let loss = Loss::of(output, sample.score().into());
            total += f64::from(loss.value);
            output_gradient[self.output.len() + bias(sample)] += loss.slope;
            slopes.push(loss.slope);
        }
        if slopes.len() >= FEWEST_TO_THIN {
            thin(&mut slopes, &mut Rng::with_seed(samples[0].key()));
        }
        self.backward::<TILE>(
            &views,
            related.as_ref(),
            neurons.as_chunks().0,
            &slopes,
            hidden_gradient,
            output_gradient,
        );
        total
    }

    /// For each tile every view's neurons, in units of 1 / [`HIDDEN_ONE`]; and for each view the
    /// weighted sum of their squares.
    #[inline(always)]
    fn forward<const TILE: usize>(
        &self,
        views: &Views,
        related: Option<&Related>,
    ) -> (Vec<u8>, Vec<i64>) {
        let (tiles, output) = (self.width / TILE, self.output.as_chunks::<TILE>().0);
        let mut neurons = Vec::with_capacity(tiles * views.all.len() * TILE);
        let mut totals = vec![0; views.all.len()];
        let mut clamped = [[0; TILE]; RUN];
        for (tile, rows) in self.hidden.as_chunks::<TILE>().0.chunks(self.rows()).enumerate() {
            for (run, totals) in views.all.chunks(RUN).zip(totals.chunks_mut(RUN)) {
                for (seen, sums) in run.iter().zip(&mut clamped) {
                    *sums = sum(rows, views.rows(seen));
                }
                if let (0, Some(related)) = (tile, related) {
                    for (seen, sums) in run.iter().zip(&mut clamped) {
                        related.add_to(seen, sums);
                    }
                }
                for sum in clamped.as_flattened_mut() {
                    *sum = (*sum).clamp(0, HIDDEN_ONE);
                }
                for ((seen, clamped), total) in run.iter().zip(&clamped).zip(totals) {
                    *total += weigh(clamped, &output[usize::from(seen.output) * tiles + tile]);
                }
                neurons.extend(clamped[..run.len()].as_flattened().iter().map(|&it| it as u8));
            }
        }
        (neurons, totals)
    }

    #[inline(always)]
    fn backward<const TILE: usize>(
        &self,
        views: &Views,
        related: Option<&Related>,
        neurons: &[[u8; TILE]],
        slopes: &[f32],
        hidden_gradient: &mut [f32],
        output_gradient: &mut [f32],
    ) {
        let (tiles, output) = (self.width / TILE, self.output.as_chunks::<TILE>().0);
        let (output_gradient, rest) = output_gradient.split_at_mut(self.output.len());
        let output_gradient = output_gradient.as_chunks_mut::<TILE>().0;
        let with_slope = |(index, seen): (u32, &Seen)| (index, *seen, slopes[seen.sample as usize]);
        let mut sloping: Vec<_> = (0..).zip(&views.all).map(with_slope).collect();
        sloping.retain(|&(.., slope)| slope != 0.0);
        let mut first_slopes = FirstSlopes::new(if related.is_some() { slopes } else { &[] });

        let gradients = hidden_gradient.as_chunks_mut::<TILE>().0.chunks_mut(self.rows());
        for (tile, (rows, neurons)) in gradients.zip(neurons.chunks(views.all.len())).enumerate() {
            for (index, seen, slope) in &sloping {
                let at = usize::from(seen.output) * tiles + tile;
                let neurons = &neurons[*index as usize];
                let slopes = pass_back(*slope, neurons, &output[at], &mut output_gradient[at]);
                // Every row of a view shares its slopes, since its input is 1.
                spread(&slopes, rows, views.rows(seen));
                if let (0, Some(_), Some(slopes)) = (tile, related, slopes.first_chunk()) {
                    first_slopes.set(seen, slopes);
                }
            }
        }
        if let Some(related) = related {
            related.pass_back(&first_slopes, &mut rest[BUCKETS..]);
        }
    }
}

#[inline(always)]
pub(super) fn spread<const N: usize>(slopes: &[f32; N], rows: &mut [[f32; N]], chosen: &[u16]) {
    let slopes = *slopes;
    for &row in chosen {
        let sums = &mut rows[usize::from(row)];
        for lane in 0..N {
            sums[lane] += slopes[lane];
        }
    }
}

/// Most samples are judged nearly right and teach little, yet cost as much to pass back as any. So a
/// gentle slope is dropped by chance, or else made steeper to match, which leaves the mean as it was.
#[inline(always)]
fn thin(slopes: &mut [f32], rng: &mut Rng) {
    let least = GENTLE * slopes.iter().map(|slope| slope.abs()).sum::<f32>() / slopes.len() as f32;
    for slope in slopes {
        let is_kept = slope.abs() > least * rng.f32();
        *slope = f32::from(is_kept) * slope.abs().max(least).copysign(*slope);
    }
}

#[inline(always)]
fn sum<const TILE: usize>(rows: &[[i16; TILE]], chosen: &[u16]) -> [i16; TILE] {
    let mut sums = [0i16; TILE];
    for &row in chosen {
        let row = &rows[usize::from(row)];
        for lane in 0..TILE {
            sums[lane] = sums[lane].wrapping_add(row[lane]);
        }
    }
    sums
}

/// The weighted sum of the squared neurons, exactly as the engine works it out.
#[inline(always)]
fn weigh<const TILE: usize>(neurons: &[i16; TILE], weights: &[i16; TILE]) -> i64 {
    let mut sum = 0i32;
    for lane in 0..TILE {
        sum += i32::from(neurons[lane].wrapping_mul(weights[lane])) * i32::from(neurons[lane]);
    }
    sum.into()
}

/// Adds to the output weights' gradient, and returns the slope of each neuron's sum.
#[inline(always)]
fn pass_back<const TILE: usize>(
    slope: f32,
    neurons: &[u8; TILE],
    weights: &[i16; TILE],
    gradient: &mut [f32; TILE],
) -> [f32; TILE] {
    let (neurons, weights, mut sums, mut slopes) = (*neurons, *weights, *gradient, [0.0; TILE]);
    for lane in 0..TILE {
        let neuron = f32::from(neurons[lane]) * PER_NEURON;
        let scaled = slope * neuron;
        sums[lane] += scaled * neuron;
        let weight = f32::from(weights[lane]) * (2.0 * PER_OUTPUT_WEIGHT);
        slopes[lane] = if neurons[lane] < u8::MAX { scaled * weight } else { 0.0 };
    }
    *gradient = sums;
    slopes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_drops_many_slopes_and_keeps_their_sum_and_the_steep_ones() {
        let mut rng = Rng::with_seed(1);
        let before: Vec<f32> = (0..100_000).map(|_| rng.f32().powi(4) - 0.01).collect();
        let mut after = before.clone();
        thin(&mut after, &mut rng);
        let [old, new] = [&before, &after].map(|slopes| slopes.iter().sum::<f32>());
        assert!((new / old - 1.0).abs() < 0.01, "{old} became {new}");
        assert!(after.iter().filter(|&&slope| slope == 0.0).count() > 50_000);
        assert!(before.iter().zip(&after).all(|(old, new)| *old < 0.5 || old == new));
    }
}
