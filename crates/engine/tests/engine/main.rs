//! The engine from outside: as a library, and as the `tabiya-engine` program.
#![allow(clippy::unwrap_used)]

mod allocation;
mod endings;
mod gui;
mod hints;
mod opponents;
mod people;
mod search;
mod uci_faults;
mod uci_protocol;

use tabiya_engine::{Analysis, Engine, Limits, Stop};
use tabiya_rules::Record;

fn record(fen: &str, moves: &str) -> Record {
    let mut record = Record::new(fen.parse().unwrap());
    for san in moves.split_whitespace() {
        record.play(record.position().parse_san(san).unwrap()).unwrap();
    }
    record
}

fn to_depth(depth: u8) -> Limits {
    Limits { depth: Some(depth), ..Limits::default() }
}

fn analyse(record: &Record, limits: &Limits) -> Analysis {
    Engine::new(4, 1).search(record, limits, &Stop::default(), |_| {})
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
