use std::sync::Arc;

use fastrand::Rng;
use tabiya_nnue::standard::KingBuckets::{Eight, Four, One};
use tabiya_nnue::{CENTIPAWNS_PER_UNIT, ClassicNetwork, Evaluator, Network};
use tabiya_rules::Position;

use super::{Classic, Model, Standard};
use crate::data::{Origin, Sample};
use crate::train::loss::Loss;

fn positions() -> [Position; 3] {
    [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - - 0 1",
        "2kr4/ppp2p2/5n2/8/3N4/8/5PPP/4R1K1 b - - 0 1",
    ]
    .map(|fen| fen.parse().unwrap())
}

fn sample(position: &Position, score: i16) -> Sample {
    Sample::new(position, score, Origin::default())
}

fn loss_and_gradient(
    model: &mut impl Model,
    weights: &[f32],
    samples: &[Sample],
) -> (f64, Vec<f32>) {
    let mut gradient = vec![0.0; weights.len()];
    model.set_weights(weights);
    let loss = model.backpropagate(samples, &mut gradient);
    model.complete(&mut gradient);
    (loss, gradient)
}

/// Nudges weights both ways, and compares the change in the loss with their gradient. From `sparse`
/// on, it also looks for weights that have a slope.
fn check_gradient(
    mut model: impl Model,
    step: impl Fn(usize) -> f32,
    stride: usize,
    sparse: usize,
) {
    let samples = positions().map(|position| sample(&position, 250));
    let weights = model.random_weights(&mut Rng::with_seed(1));
    let (_, gradient) = loss_and_gradient(&mut model, &weights, &samples);
    let (mut error, mut size) = (0.0, 0.0);
    let last = weights.len() - 20;
    // Few weights have a slope in so few positions, and a long stride would miss them all.
    let sloping = (sparse.min(last)..last).filter(|&index| gradient[index] != 0.0).step_by(101);
    for index in (0..last).step_by(stride).chain(sloping).chain(last..weights.len()) {
        let step = step(index);
        let [below, above] = [-step, step].map(|nudge| {
            let mut nudged = weights.clone();
            nudged[index] += nudge;
            loss_and_gradient(&mut model, &nudged, &samples).0
        });
        let (measured, computed) = ((above - below) as f32 / (2.0 * step), gradient[index]);
        assert!((measured - computed).abs() < 5e-4, "weight {index}: {measured}, not {computed}");
        error += (measured - computed).abs();
        size += measured.abs();
    }
    assert!(error < 0.01 * size, "{error} of {size}");
}

#[test]
fn gradients_match_finite_differences() {
    let shapes = [
        (32, One, false, 7),
        (64, Four, false, 211),
        (256, One, false, 199),
        (256, One, true, 4999),
    ];
    for (width, buckets, relations, stride) in shapes {
        // A nudge is one step of the weight's rounding.
        let hidden = (buckets.rows() + 1) * width;
        let is_output = |index| (hidden..hidden + 16 * width).contains(&index);
        let step = |index| if is_output(index) { 1.0 / 64.0 } else { 1.0 / 255.0 };
        let sparse = if relations { hidden + 16 * width } else { usize::MAX };
        check_gradient(Standard::new(width, buckets, relations), step, stride, sparse);
    }
    check_gradient(Classic::default(), |_| 5e-4, 1, usize::MAX);
}

/// The trainer's loss for a label of 0 must be that of the file's score, give or take `slack`.
fn check_score(model: &impl Model, weights: usize, position: &Position, score: f32, slack: f32) {
    let loss = model.backpropagate(&[sample(position, 0)], &mut vec![0.0; weights]) as f32;
    let [least, most] = [(score.abs() - slack).max(0.0), score.abs() + slack]
        .map(|score| Loss::of(score / CENTIPAWNS_PER_UNIT as f32, 0.0).value);
    assert!((least..=most).contains(&loss), "{position}: {score}");
}

#[test]
fn the_file_scores_as_the_trainer_does() {
    let (mut standard, mut classic) = (Standard::new(256, Eight, true), Classic::default());
    let mut rng = Rng::with_seed(2);
    let count = standard.random_weights(&mut rng).len();
    standard.set_weights(&super::noise(count, 0.2, &mut rng));
    let weights = classic.random_weights(&mut rng);
    classic.set_weights(&weights);

    let network = Network::from_bytes(&standard.to_file().unwrap()).unwrap();
    let mut evaluator = Evaluator::new(Arc::new(network));
    let small = ClassicNetwork::from_bytes(&classic.to_file().unwrap()).unwrap();
    for position in positions() {
        evaluator.reset(&position);
        check_score(&standard, count, &position, evaluator.evaluate(&position) as f32, 1.1);
        check_score(&classic, weights.len(), &position, small.evaluate(position.board()), 0.05);
    }
}

#[test]
fn a_network_grows_without_changing_its_scores() {
    check_growth(Network::small(), Standard::new(288, Eight, false));
    check_growth(Network::small(), Standard::new(384, Four, true));
    check_growth(Network::embedded(), Standard::new(512, Four, true));
}

fn check_growth(start: Arc<Network>, mut model: Standard) {
    model.set_weights(&model.weights_from(&start, &mut Rng::with_seed(1)));
    let grown = Arc::new(Network::from_bytes(&model.to_file().unwrap()).unwrap());
    for position in positions() {
        let [before, after] = [&start, &grown].map(|network| {
            let mut evaluator = Evaluator::new(Arc::clone(network));
            evaluator.reset(&position);
            evaluator.evaluate(&position)
        });
        assert_eq!(before, after, "{position}");
    }
}
