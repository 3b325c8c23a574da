//! The engine, as the lone king's defender and as the source of hints against it.

use tabiya_engine::{Engine, Limits, Stop};
use tabiya_rules::{Move, Record};

const HASH_MEGABYTES: usize = 4;
/// Enough to mate with a rook, and a few hundredths of a second.
const NODES: u64 = 100_000;

/// A fresh engine with a node limit, so the same moves always get the same answer.
pub(super) fn best_move(record: &Record) -> Option<Move> {
    let limits = Limits { nodes: Some(NODES), ..Limits::default() };
    Engine::new(HASH_MEGABYTES, 1).search(record, &limits, &Stop::default(), |_| {}).best_move()
}
