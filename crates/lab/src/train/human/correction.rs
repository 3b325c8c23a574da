//! Training the correction network, on games that the policy has not seen.

use fastrand::Rng;
use tabiya_engine::human::LARGEST_WEIGHT;
use tabiya_engine::human::correction::{self, Correction, INPUTS, WEIGHT_COUNT, WIDTH};
use tabiya_engine::human::lookahead::Lookahead;
use tabiya_engine::human::policy::Policy;
use tabiya_engine::human::vector::{add_scaled, softmax};

use super::games::Game;
use super::gradient::{Learner, add_products, where_active};
use super::{Tally, random_weights, take};
use crate::train::optimiser::{AdamW, schedule};
use crate::train::vector::widest;

const EPOCHS: usize = 6;
const BATCH: usize = 128;
const RATE: f32 = 0.004;

/// A position after the policy and the lookahead.
pub(super) struct Searched {
    /// The logarithms of the policy's probabilities.
    appeal: Vec<f32>,
    /// The place in `appeal` of each searched move, and its inputs.
    inputs: Vec<(usize, [f32; INPUTS])>,
    played: usize,
}

pub(super) fn search(policy: &Policy<'_>, games: &[Game]) -> Vec<Searched> {
    let (mut learner, mut lookahead) = (Learner::default(), Lookahead::default());
    let mut all = Vec::new();
    for game in games {
        let record = game.replay();
        for example in game.examples(&record) {
            let mut so_far = record.clone();
            so_far.truncate(example.ply);
            let played = learner.apply(policy, &example);
            let Learner { features, neurons, .. } = &learner;
            let legal = features.moves.iter().map(|it| it.mv);
            let moves: Vec<_> = legal.zip(neurons.probabilities.iter().copied()).collect();
            let findings = lookahead.examine(&so_far, &moves);
            let inputs = correction::inputs(
                so_far.position(),
                &moves,
                neurons,
                &findings,
                example.mover.rating,
            );
            all.push(Searched {
                appeal: moves.iter().map(|it| libm::logf(it.1)).collect(),
                inputs: findings.iter().map(|it| it.index).zip(inputs).collect(),
                played,
            });
        }
    }
    all
}

/// Returns the correction's weights.
pub(super) fn train(mut positions: Vec<Searched>, seed: u64) -> Vec<f32> {
    let mut random = Rng::with_seed(seed);
    let mut first = random_weights(INPUTS * WIDTH, 0.15, &mut random);
    first.extend(random_weights(WIDTH, 0.1, &mut random));
    let mut optimiser = AdamW::new(first);
    let total = (EPOCHS * positions.len().div_ceil(BATCH)) as u64;
    for _ in 0..EPOCHS {
        random.shuffle(&mut positions);
        for batch in positions.chunks(BATCH) {
            let mut gradient = vec![0.0; WEIGHT_COUNT];
            backpropagate(&optimiser.weights, batch, &mut gradient);
            optimiser.step(&gradient, RATE * schedule(optimiser.steps, total), LARGEST_WEIGHT);
        }
    }
    optimiser.weights
}

pub(super) fn measure(weights: &[f32], positions: &[Searched]) -> Tally {
    backpropagate(weights, positions, &mut vec![0.0; WEIGHT_COUNT])
}

fn backpropagate(weights: &[f32], positions: &[Searched], mut gradient: &mut [f32]) -> Tally {
    let network = Correction::new(weights);
    let hidden_slopes = take::<WIDTH>(&mut gradient, INPUTS);
    let output_slopes = &mut take::<WIDTH>(&mut gradient, 1)[0];
    let mut tally = Tally::default();
    widest(
        #[inline(always)]
        || {
            for Searched { appeal, inputs, played } in positions {
                let (mut probabilities, mut layers) = (appeal.clone(), Vec::new());
                for (index, inputs) in inputs {
                    let (layer, change) = network.apply(inputs);
                    probabilities[*index] += change;
                    layers.push(layer);
                }
                softmax(&mut probabilities);
                tally.count(&probabilities, *played);
                for ((index, inputs), layer) in inputs.iter().zip(&layers) {
                    let slope = probabilities[*index] - f32::from(index == played);
                    add_scaled(output_slopes, slope, layer);
                    let slopes = where_active(network.output.map(|weight| slope * weight), layer);
                    add_products(hidden_slopes, inputs, slopes);
                }
            }
        },
    );
    tally
}
