//! The engine, as the opponent in an ending and as the source of hints against it.

use tabiya_engine::{Engine, Limits, Line, Stop};
use tabiya_rules::{Move, Record};

const HASH_MEGABYTES: usize = 4;
/// Enough to see a rook ending through, and a few hundredths of a second. Four men are in its tables.
const NODES: u64 = 100_000;
/// With half as many, hints keep the win but can miss par.
const HINT_NODES: u64 = 200_000;

pub(super) fn best_line(record: &Record) -> Option<Line> {
    search(record, NODES)
}

pub(super) fn hint(record: &Record) -> Option<Move> {
    search(record, HINT_NODES).map(|line| line.moves[0])
}

/// A fresh engine with a node limit, so the same moves always get the same answer.
fn search(record: &Record, nodes: u64) -> Option<Line> {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    Engine::small(HASH_MEGABYTES).search(record, &limits, &Stop::default(), |_| {}).lines.pop()
}
