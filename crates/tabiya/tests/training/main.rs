//! The whole pipeline in small, with the real Stockfish: label, train, load the network, play.
#![cfg(test)]

mod released;

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::Arc;

use tabiya_engine::{Engine, Limits, Stop};
use tabiya_nnue::{ClassicNetwork, Network};
use tabiya_rules::{Color, Position, Record};
use tempfile::TempDir;

fn tabiya(directory: &Path, arguments: &str, input: Stdio) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tabiya"));
    command.current_dir(directory).args(arguments.split(' ')).stdin(input).output().unwrap()
}

/// What a command logs; it must succeed.
fn log(directory: &Path, arguments: &str) -> String {
    let output = tabiya(directory, arguments, Stdio::null());
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// Each "validation loss" in a log: a material count's first, then the network's as it learns.
fn validation_losses(log: &str) -> Vec<f64> {
    let numbers = log.split("validation loss ").skip(1).map(|rest| rest.trim_start_matches("of "));
    numbers.map(|text| text[..8].parse().unwrap()).collect()
}

fn directory_with_games() -> TempDir {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut text = String::new();
    for _ in 0..1000 {
        let mut record = Record::new(Position::start());
        for _ in 0..40 {
            if let Some(mv) = rng.choice(record.position().legal_moves()) {
                record.play(mv).unwrap();
            }
        }
        writeln!(text, "{}", tabiya_pgn::Game::from(&record)).unwrap();
    }
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("games.pgn"), text).unwrap();
    directory
}

#[test]
fn games_become_networks_that_play() {
    let directory = directory_with_games();
    let path = directory.path();
    let games = fs::File::open(path.join("games.pgn")).unwrap();
    let labelled = tabiya(path, "label --positions 50000 --out labels -", games.into());
    assert_eq!(labelled.stdout, b"labels holds 50,000 positions.\n", "{labelled:?}");

    for (name, options) in [("standard", " --width 32"), ("classic", "")] {
        let command =
            format!("train --arch {name}{options} --threads 1 --epochs 4 --out {name} labels");
        let losses = validation_losses(&log(path, &command));
        assert!(losses[losses.len() - 1] < 0.7 * losses[1], "{name}: {losses:?}");
        assert!(
            fs::read_to_string(path.join(format!("{name}.svg"))).unwrap().contains("<polyline")
        );
    }
    ClassicNetwork::load(path.join("classic")).unwrap();
    let network = Network::load(path.join("standard")).unwrap();
    assert_eq!(winner_against_random_moves(network), Some(Color::White));
}

fn winner_against_random_moves(network: Network) -> Option<Color> {
    let mut engine = Engine::new(1, 1);
    engine.set_network(Arc::new(network));
    let limits = Limits { depth: Some(5), ..Limits::default() };
    let mut rng = fastrand::Rng::with_seed(1);
    let mut record = Record::new(Position::start());
    while record.outcome().is_none() {
        let mv = match record.position().turn() {
            Color::White => engine.search(&record, &limits, &Stop::default(), |_| {}).best_move(),
            Color::Black => rng.choice(record.position().legal_moves()),
        };
        record.play(mv.unwrap()).unwrap();
    }
    record.outcome()?.winner
}

#[test]
fn bad_input_is_named_and_no_file_is_harmed() {
    let directory = TempDir::new().unwrap();
    let path = directory.path();
    let game = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n";
    fs::write(path.join("game.pgn"), game).unwrap();
    fs::write(path.join("empty.pgn"), "").unwrap();
    log(path, "label --positions 5 --out few game.pgn");
    for (arguments, cause) in [
        ("label --teacher ./absent --out new game.pgn", "apt install stockfish"),
        ("label --out new absent.pgn", "cannot read absent.pgn"),
        ("label --out new empty.pgn", "no readable game"),
        ("label --out game.pgn game.pgn", "game.pgn is not a training file"),
        ("label --seed 2 --out few game.pgn", "other settings"),
        ("train --out new game.pgn", "game.pgn is not a training file"),
        ("train --out new few", "too few games"),
        ("train --out few few", "few exists and is not a network"),
        ("train --width 100 --out new few", "multiple of 32"),
        ("train --rate NaN --out new few", "learning rate"),
    ] {
        let output = tabiya(path, arguments, Stdio::null());
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(fs::read_to_string(path.join("game.pgn")).unwrap(), game);
    assert!(!path.join("new").exists());
}
