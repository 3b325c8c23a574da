//! Moves that are not searched at all, near the horizon.

use super::{Node, Trial, reductions};
use crate::search::exchange;
use crate::search::margins::*;

/// With good ordering, a quiet move after this one is seldom best.
pub fn is_late(node: &Node<'_>, trial: &Trial) -> bool {
    let (base, growth) = if node.is_improving {
        (late_move_base(), late_move_growth())
    } else {
        (late_stagnant_base(), late_stagnant_growth())
    };
    trial.number >= (base + growth * node.depth * node.depth) / 64
}

/// A calm move will not reach alpha in the depth that is left. A check may, by mating.
pub fn is_futile(node: &Node<'_>, trial: &Trial) -> bool {
    let Some(eval) = node.eval.filter(|_| trial.is_quiet && !trial.is_quiet_check) else {
        return false;
    };
    let depth = likely_depth(node, trial);
    let hope = eval + futility_base() + futility_per_depth() * depth;
    depth <= futility_max_depth() && hope <= node.alpha
}

/// The move has failed again and again elsewhere.
pub fn has_poor_history(node: &Node<'_>, trial: &Trial) -> bool {
    trial.is_quiet
        && !trial.is_quiet_check
        && node.depth <= history_prune_max_depth()
        && trial.history < history_prune_per_depth() * node.depth
}

/// The move gives away more material than the depth that is left could justify.
pub fn loses_too_much(node: &Node<'_>, trial: &Trial) -> bool {
    let bearable = if trial.is_good_capture {
        return false;
    } else if !trial.is_quiet {
        capture_loss_per_depth() * node.depth - trial.history / capture_history_per_centipawn()
    } else if trial.is_quiet_check {
        check_loss_per_depth() * node.depth
    } else {
        quiet_loss_per_depth_squared() * likely_depth(node, trial).pow(2)
    };
    !exchange::wins_at_least(node.position, trial.mv, bearable)
}

/// Roughly how deep a quiet move would be searched.
fn likely_depth(node: &Node<'_>, trial: &Trial) -> i32 {
    let reduction = reductions::for_lateness(node.depth, trial.number) / ONE_PLY;
    (node.depth - reduction + trial.history / history_per_pruning_ply()).max(0)
}
