use std::fs;
use std::num::{NonZeroU32, NonZeroUsize};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;

use tabiya_lab::data::{Header, Origin, Sample, SampleWriter};
use tabiya_lab::train::{Architecture, KingBuckets, Progress, TrainError, Training};
use tempfile::TempDir;

use super::random_game;

/// On 300 games of 61 positions, scored by material.
fn training(directory: &Path) -> Training {
    let file = directory.join("labels");
    let header = Header { recipe: 0, teacher: "Material".into() };
    let mut writer = SampleWriter::open(&file, &header).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for game in 0..300 {
        let record = random_game(60, &mut rng);
        let samples = (0..61).map(|ply| {
            let position = record.position_at(ply).unwrap_or(*record.position());
            let (board, turn) = (position.board(), position.turn());
            let score = 100 * (board.points(turn) - board.points(!turn));
            Sample::new(&position, score as i16, Origin { pass: 0, game })
        });
        writer.append(&samples.collect::<Vec<_>>()).unwrap();
    }
    Training {
        files: vec![file],
        out: directory.join("network"),
        architecture: Architecture::Standard {
            width: 32,
            king_buckets: KingBuckets::One,
            relations: false,
        },
        start: None,
        result_weight: 0.0,
        epochs: NonZeroU32::new(2).unwrap(),
        rate: 0.004,
        seed: 1,
        threads: NonZeroUsize::new(2).unwrap(),
    }
}

fn network(training: &Training) -> Vec<u8> {
    training.run(drop).unwrap();
    fs::read(&training.out).unwrap()
}

#[test]
fn whole_games_are_set_aside_and_their_loss_falls() {
    let directory = TempDir::new().unwrap();
    let mut reports = Vec::new();
    let last = training(directory.path()).run(|progress| reports.push(progress)).unwrap();
    let loaded = Progress::Loaded { training: 297 * 61, validation: 3 * 61, material_loss: 0.0 };
    assert_eq!(reports[0], loaded);
    let first = reports.iter().find_map(|report| match report {
        Progress::Measured(point) => Some(point.validation),
        _ => None,
    });
    assert!(last.validation < first.unwrap() / 4.0, "{first:?} to {last:?}");
}

#[test]
fn a_seed_repeats_a_run_even_if_it_is_interrupted() {
    let directory = TempDir::new().unwrap();
    let training = training(directory.path());
    let other_seed = Training { seed: 2, ..training.clone() };
    let whole = network(&training);
    assert!(network(&other_seed) != whole);

    let interrupt = |progress| match progress {
        Progress::Measured(point) if point.epochs > 1.2 => resume_unwind(Box::new(())),
        _ => {}
    };
    assert!(catch_unwind(AssertUnwindSafe(|| training.run(interrupt))).is_err());
    assert!(matches!(other_seed.run(drop), Err(TrainError::Checkpoint(_))));

    let goes_on = |progress| {
        assert!(!matches!(progress, Progress::Measured(point) if point.epochs < 1.2));
    };
    training.run(goes_on).unwrap();
    assert!(fs::read(&training.out).unwrap() == whole);
    assert!(!training.checkpoint_path().exists());
}

#[test]
fn training_goes_on_from_a_network_that_grows() {
    let directory = TempDir::new().unwrap();
    let first = training(directory.path());
    let first_loss = first.run(drop).unwrap().validation;
    let start = Some(tabiya_nnue::Network::load(&first.out).unwrap());
    let architecture =
        Architecture::Standard { width: 128, king_buckets: KingBuckets::Four, relations: true };
    let second = Training { start, architecture, rate: 0.001, ..first.clone() };
    let mut losses = Vec::new();
    second
        .run(|progress| {
            if let Progress::Measured(point) = progress {
                losses.push(point.training);
            }
        })
        .unwrap();
    assert!(losses[0] < 2.0 * first_loss && losses[39] < losses[0], "{first_loss}: {losses:?}");

    let start = Some(tabiya_nnue::Network::load(&first.out).unwrap());
    assert!(matches!(Training { start, ..first }.run(drop), Err(TrainError::Start)));
}
