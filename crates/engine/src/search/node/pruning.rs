//! Moves that are not searched at all, near the horizon.

use super::{Node, Trial, reductions};
use crate::search::exchange;
use crate::search::margins::*;

/// Whether the quiet moves after this one can be dropped.
pub fn has_seen_enough_quiets(node: &Node<'_>, trial: &Trial) -> bool {
    is_late(node, trial) || trial.is_quiet && is_futile(node, likely_depth(node, trial))
}

/// Whether this move can be dropped.
pub fn is_hopeless(node: &Node<'_>, trial: &Trial) -> bool {
    if !trial.is_quiet {
        let bearable_loss = CAPTURE_LOSS_PER_DEPTH * node.depth - trial.history / 64;
        return !trial.is_good_capture
            && !exchange::wins_at_least(node.position, trial.mv, bearable_loss);
    }
    let depth = likely_depth(node, trial);
    let bearable_loss = QUIET_LOSS_PER_DEPTH_SQUARED * depth * depth;
    has_poor_history(node, trial)
        || is_futile(node, depth) && !node.position.after_unchecked(trial.mv).is_check()
        || !exchange::wins_at_least(node.position, trial.mv, bearable_loss)
}

/// With good ordering, a move this far down the list is seldom best.
fn is_late(node: &Node<'_>, trial: &Trial) -> bool {
    trial.number >= (LATE_MOVE_BASE + node.depth * node.depth) / (2 - i32::from(node.is_improving))
}

/// A quiet move will not make up this much in the depth that is left.
fn is_futile(node: &Node<'_>, depth: i32) -> bool {
    let hope = FUTILITY_BASE + FUTILITY_PER_DEPTH * depth;
    depth <= FUTILITY_MAX_DEPTH && node.eval.is_some_and(|eval| eval + hope <= node.alpha)
}

fn has_poor_history(node: &Node<'_>, trial: &Trial) -> bool {
    node.depth <= HISTORY_PRUNE_MAX_DEPTH && trial.history < HISTORY_PRUNE_PER_DEPTH * node.depth
}

/// Roughly how deep a quiet move would be searched.
fn likely_depth(node: &Node<'_>, trial: &Trial) -> i32 {
    let reduction = reductions::for_lateness(node.depth, trial.number) / ONE_PLY;
    (node.depth - reduction + trial.history / HISTORY_PER_PLY).max(0)
}
