//! A training file and networks that the released program made. `fixtures/make.py` noted the losses that it logged.

use std::fs;
use std::path::{Path, PathBuf};

use tabiya_lab::data::{Sample, SampleReader};
use tabiya_nnue::{ClassicNetwork, Evaluator, Network};
use tabiya_rules::{Position, Setup, Variant};
use tempfile::TempDir;

use super::{log, validation_losses};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/release-1").join(name)
}

/// A material count's loss, and then the network's as it learned.
fn released_losses(arch: &str) -> Vec<f64> {
    let notes: serde_json::Value =
        serde_json::from_slice(&fs::read(fixture("training.json")).unwrap()).unwrap();
    let losses = notes[arch].as_array().unwrap();
    losses.iter().map(|loss| loss.as_str().unwrap().parse().unwrap()).collect()
}

fn samples(path: &Path) -> Vec<Sample> {
    SampleReader::open(path).unwrap().map(Result::unwrap).collect()
}

#[test]
fn a_training_file_is_learned_from_and_extended() {
    let directory = TempDir::new().unwrap();
    let path = directory.path();
    for name in ["labels.bin", "games.pgn"] {
        fs::copy(fixture(name), path.join(name)).unwrap();
    }
    let losses = validation_losses(&log(path, "train --width 32 --epochs 1 --out new labels.bin"));
    assert_eq!(losses[0], released_losses("standard")[0]);

    log(path, "label --positions 3100 --out labels.bin games.pgn");
    assert_eq!(samples(&path.join("labels.bin")).len(), 3100);
}

/// On the positions that were set aside, as training measures it.
fn loss(mut evaluate: impl FnMut(&Position) -> f64) -> f64 {
    let mut samples = samples(&fixture("labels.bin"));
    samples.retain(|sample| sample.origin().game == 0);
    let chances = |centipawns: f64| 1.0 / (1.0 + (-centipawns / 200.0).exp());
    let squared_error = |sample: &Sample| {
        let position = Setup::new(sample.board(), sample.turn()).into_position(Variant::Standard);
        (chances(evaluate(&position.unwrap())) - chances(sample.score().into())).powi(2)
    };
    samples.iter().map(squared_error).sum::<f64>() / samples.len() as f64
}

#[test]
fn networks_score_positions_as_they_did() {
    let mut standard = Evaluator::new(Network::load(fixture("standard.nnue")).unwrap().into());
    let classic = ClassicNetwork::load(fixture("classic.nnue")).unwrap();
    let standard = loss(|position| {
        standard.reset(position);
        standard.evaluate(position).into()
    });
    let classic = loss(|it| f64::from(classic.evaluate(it.board())) * it.turn().pick(1.0, -1.0));
    for (arch, today) in [("standard", standard), ("classic", classic)] {
        let released = released_losses(arch).pop().unwrap();
        // The weights were rounded after their loss was measured.
        assert!((today / released - 1.0).abs() < 0.01, "{arch}: {today}, and {released} before");
    }
}
