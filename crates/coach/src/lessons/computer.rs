//! The engine, as the opponent in an ending and as the source of hints against it.

use tabiya_engine::{Engine, Limits, Line, Stop};
use tabiya_rules::Record;

const HASH_MEGABYTES: usize = 4;
/// Enough to see a rook ending through, and a few hundredths of a second. Four men are in its tables.
const NODES: u64 = 100_000;

/// A fresh engine with a node limit, so the same moves always get the same answer.
pub(super) fn best_line(record: &Record) -> Option<Line> {
    let limits = Limits { nodes: Some(NODES), ..Limits::default() };
    Engine::small(HASH_MEGABYTES).search(record, &limits, &Stop::default(), |_| {}).lines.pop()
}
