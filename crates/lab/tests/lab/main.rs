//! These tests need Stockfish.
#![cfg(test)]

mod data;
mod human;
mod labelling;
mod training;
mod uci;

use std::path::{Path, PathBuf};

use fastrand::Rng;
use tabiya_lab::data::{Sample, SampleReader};
use tabiya_rules::{Position, Record};

fn stockfish() -> PathBuf {
    tabiya_lab::uci::locate("stockfish").expect("Stockfish is installed")
}

fn random_game(plies: usize, rng: &mut Rng) -> Record {
    let mut record = Record::new(Position::start());
    while record.moves().len() < plies
        && let Some(mv) = rng.choice(record.position().legal_moves())
    {
        record.play(mv).unwrap();
    }
    record
}

fn read_samples(path: &Path) -> Vec<Sample> {
    SampleReader::open(path).unwrap().map(Result::unwrap).collect()
}
