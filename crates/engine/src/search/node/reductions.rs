//! Searching unpromising moves and nodes less deeply.

use std::sync::LazyLock;

use super::{Expect, Node, Trial};
use crate::search::margins::*;
use crate::search::ordering::is_quiet;
use crate::search::value::is_mate;

/// A node that should matter is ordered badly if the table has no move for it, or one from a far
/// shallower search. A cheaper search now finds a move for the next iteration.
pub fn is_unexplored(node: &Node<'_>) -> bool {
    node.depth >= unexplored_min_depth()
        && node.expect != Expect::All
        && node.entry.is_none_or(|entry| entry.mv.is_none() || entry.depth + 4 <= node.depth)
}

/// Once a move has raised alpha, the others are seldom better still.
pub fn has_good_move(node: &Node<'_>) -> bool {
    (3..=good_move_max_depth()).contains(&node.depth) && !is_mate(node.alpha)
}

/// The last move was reduced before its position was seen. If it brought a `gain` after all, it gets a
/// half-move back, and if it lost much, it loses another.
pub fn in_hindsight(depth: i32, reduction: i32, gain: i32) -> i32 {
    let is_underrated = reduction >= hindsight_min_reduction() && gain > 0;
    let is_poor = reduction > 0 && depth >= 2 && gain < hindsight_loss();
    depth + i32::from(is_underrated) - i32::from(is_poor)
}

/// The depth at which to try a late move first, in place of `depth`.
pub fn reduced_depth(node: &Node<'_>, trial: &Trial, depth: i32, gives_check: bool) -> Option<i32> {
    if node.depth < 2 || trial.number <= if node.is_principal() { 2 } else { 1 } {
        return None;
    }
    let best_is_capture = node.table_move().is_some_and(|mv| !is_quiet(node.position, mv));
    let history_per_ply =
        if trial.is_quiet { history_per_ply() } else { capture_history_per_ply() };
    let when = |holds: bool, amount: i32| i32::from(holds) * amount;
    let reduction = for_lateness(node.depth, trial.number) + reduce_early_more()
        - trial.number.min(24) * reduce_per_move_less()
        - trial.history * ONE_PLY / history_per_ply
        - when(!trial.is_quiet, reduce_capture_less())
        - when(gives_check, reduce_check_less())
        - when(node.was_principal(), reduce_principal_less())
        - node.doubt * reduce_doubtful_less()
        + when(node.expect == Expect::Cut, reduce_cut_node_more())
        + when(node.expect == Expect::Cut && node.table_move().is_none(), reduce_unguided_more())
        + when(!node.is_improving, reduce_stagnant_more())
        + when(best_is_capture && trial.is_quiet, reduce_beside_capture_more());
    Some((depth - reduction / ONE_PLY).min(depth).max(1))
}

/// Grows with the logarithms of the depth and of the move's number.
#[inline]
pub fn for_lateness(depth: i32, number: i32) -> i32 {
    static LOGARITHMS: LazyLock<[[i16; 64]; 64]> = LazyLock::new(|| {
        let log = |n: usize| (n.max(1) as f64).ln();
        let product = |depth, number| (log(depth) * log(number) * f64::from(ONE_PLY)) as i16;
        std::array::from_fn(|depth| std::array::from_fn(|number| product(depth, number)))
    });
    let product = i32::from(LOGARITHMS[(depth as usize).min(63)][(number as usize).min(63)]);
    reduction_base() + product * reduction_growth() / ONE_PLY
}
