//! The engine, as the opponent in an ending and as the source of hints against it.

use tabiya_engine::{Analysis, Engine, Limits, Line, Stop};
use tabiya_rules::{Move, Record};

const HASH_MEGABYTES: usize = 4;
/// Enough to see a rook ending through, and a few hundredths of a second. Four men are in its tables.
const NODES: u64 = 100_000;
/// With half as many, hints keep the win but can miss par.
const HINT_NODES: u64 = 200_000;

pub(super) fn best_line(record: &Record) -> Option<Line> {
    search(record, &Limits { nodes: Some(NODES), ..Limits::default() }).lines.pop()
}

pub(super) fn hint(record: &Record) -> Option<Move> {
    tabiya_engine::hint(record, HINT_NODES, &Stop::default(), |limits| search(record, limits))
}

/// A fresh engine with a node limit, so the same moves always get the same answer.
fn search(record: &Record, limits: &Limits) -> Analysis {
    Engine::small(HASH_MEGABYTES).search(record, limits, &Stop::default(), |_| {})
}
