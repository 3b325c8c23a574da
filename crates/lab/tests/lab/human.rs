//! Training the model of human moves.

use std::fs;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::Path;
use std::sync::Arc;

use tabiya_engine::human::{Model, Predictor};
use tabiya_lab::train::TrainError;
use tabiya_lab::train::human::HumanTraining;
use tabiya_rules::{Position, Record};
use tempfile::TempDir;

fn games(white: &str, rating: &str, moves: &str, count: usize) -> String {
    let tags = format!("[White \"{white}\"]\n[WhiteElo \"{rating}\"]\n[BlackElo \"{rating}\"]");
    format!("{tags}\n\n{moves} *\n\n").repeat(count)
}

fn training(folder: &Path, text: &str) -> HumanTraining {
    fs::write(folder.join("games.pgn"), text).unwrap();
    HumanTraining {
        files: vec![folder.join("games.pgn")],
        background: Vec::new(),
        skipped_players: vec!["Busy".into()],
        out: folder.join("people.nnue"),
        epochs: NonZeroU32::new(500).unwrap(),
        rate: 0.01,
        seed: 1,
        threads: NonZeroUsize::new(2).unwrap(),
    }
}

#[test]
fn it_learns_what_each_rating_plays_and_nothing_from_a_skipped_player() {
    let folder = TempDir::new().unwrap();
    let text = games("Al", "800", "1. h4 a5", 20)
        + &games("Bo", "2200", "1. b3 Nh6", 20)
        + &games("Busy", "800", "1. Na3", 100);
    let training = training(folder.path(), &text);
    training.run(|_| {}).unwrap();
    let mut predictor = Predictor::new(Arc::new(Model::load(&training.out).unwrap()));
    for (rating, san) in [(800, "h4"), (2200, "b3")] {
        let likeliest = predictor.predict(&Record::new(Position::start()), rating)[0];
        assert_eq!(Position::start().san(likeliest.mv).to_string(), san);
        assert!(likeliest.probability > 0.7);
    }
}

#[test]
fn games_without_ratings_are_refused_and_other_files_are_not_overwritten() {
    let folder = TempDir::new().unwrap();
    let mut training = training(folder.path(), &games("Al", "?", "1. e4 e5", 50));
    assert!(matches!(training.run(|_| {}), Err(TrainError::TooFewRatedGames { found: 0, .. })));
    training.out = training.files[0].clone();
    assert!(matches!(training.run(|_| {}), Err(TrainError::WouldOverwrite(_))));
}
