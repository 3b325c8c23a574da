//! Searching unpromising moves and nodes less deeply.

use std::sync::LazyLock;

use super::{Expect, Node, Trial};
use crate::search::margins::*;
use crate::search::ordering::is_quiet;

/// A node that should matter but has no move in the table is ordered badly: a cheaper search now
/// finds a move for the next iteration.
pub fn is_unexplored(node: &Node<'_>) -> bool {
    node.depth >= UNEXPLORED_MIN_DEPTH && node.expect != Expect::All && node.table_move().is_none()
}

/// The depth at which to try a late move first, in place of `depth`.
pub fn reduced_depth(node: &Node<'_>, trial: &Trial, depth: i32, gives_check: bool) -> Option<i32> {
    if node.depth < 2 || trial.number <= 1 + i32::from(node.is_principal()) {
        return None;
    }
    let best_is_capture = node.table_move().is_some_and(|mv| !is_quiet(node.position, mv));
    let when = |holds: bool, amount: i32| i32::from(holds) * amount;
    let reduction = for_lateness(node.depth, trial.number)
        - trial.history * ONE_PLY / HISTORY_PER_PLY
        - when(!trial.is_quiet, REDUCE_CAPTURE_LESS)
        - when(gives_check, REDUCE_CHECK_LESS)
        - when(node.was_principal(), REDUCE_PRINCIPAL_LESS)
        + when(node.expect == Expect::Cut, REDUCE_CUT_NODE_MORE)
        + when(!node.is_improving, REDUCE_STAGNANT_MORE)
        + when(best_is_capture && trial.is_quiet, REDUCE_BESIDE_CAPTURE_MORE);
    Some((depth - reduction / ONE_PLY).min(depth).max(1))
}

/// Grows with the logarithms of the depth and of the move's number.
#[inline]
pub fn for_lateness(depth: i32, number: i32) -> i32 {
    static TABLE: LazyLock<[[i16; 64]; 64]> = LazyLock::new(|| {
        let log = |n: usize| (n.max(1) as f64).ln();
        let plies = |depth, number| REDUCTION_BASE + log(depth) * log(number) / REDUCTION_DIVISOR;
        let row = |depth| {
            std::array::from_fn(|number| (plies(depth, number) * f64::from(ONE_PLY)) as i16)
        };
        std::array::from_fn(row)
    });
    TABLE[(depth as usize).min(63)][(number as usize).min(63)].into()
}
