//! Ways to settle a node without searching all its moves.

use tabiya_rules::{Position, Role};

use super::{Expect, Node};
use crate::search::margins::*;
use crate::search::ordering::{Context, Landing, Picker};
use crate::search::table::{Bound, Entry};
use crate::search::value::{doubted, is_loss, is_mate, is_win};
use crate::search::{Search, exchange};

/// The table's score serves if it is deep enough, and the fifty-move rule, which it ignores, is far.
pub fn settles(entry: &Entry, position: &Position, depth: i32, beta: i32) -> bool {
    entry.depth >= depth && entry.decides(beta) && position.halfmove_clock() < 90
}

impl Search<'_> {
    pub(super) fn shortcut(&mut self, node: &Node<'_>) -> Option<i32> {
        let eval = node.eval.filter(|_| !node.is_principal() && node.excluded.is_none())?;
        let estimate =
            node.entry.filter(|entry| entry.decides(eval)).map_or(eval, |entry| entry.score);
        reverse_futility(node, estimate)
            .or_else(|| self.razor(node, estimate))
            .or_else(|| self.null_move(node, eval, estimate))
            .or_else(|| self.probcut(node, eval))
    }

    /// So far below alpha that only a capture could help.
    fn razor(&mut self, node: &Node<'_>, estimate: i32) -> Option<i32> {
        let is_far_behind =
            estimate + razor_base() + razor_per_depth_squared() * node.depth * node.depth
                < node.alpha;
        if node.depth > razor_max_depth() || !is_far_behind || node.alpha.abs() > razor_max_score()
        {
            return None;
        }
        Some(self.quiesce(node.position, node.alpha, node.beta))
            .filter(|&value| value <= node.alpha)
    }

    /// If even passing keeps the score above beta, some move surely does too.
    fn null_move(&mut self, node: &Node<'_>, eval: i32, estimate: i32) -> Option<i32> {
        let (position, beta) = (node.position, node.beta);
        let is_allowed = node.depth >= null_move_min_depth()
            && node.expect == Expect::Cut
            && estimate >= beta
            && eval + null_move_slack_per_depth() * node.depth >= beta + null_move_lead()
            && !is_loss(beta)
            && self.ply >= self.passes_from
            && !self.frame_before(1)?.passed
            && !is_prone_to_zugzwang(position);
        let passed = is_allowed.then(|| position.after_pass())??;
        let for_lead = ((estimate - beta) * ONE_PLY / null_move_lead_per_ply()).min(4 * ONE_PLY);
        let reduction = null_move_reduction() + node.depth * ONE_PLY / 3 + for_lead;
        let depth = node.depth - reduction / ONE_PLY - i32::from(node.is_improving);

        self.shared.table.prefetch(passed.key());
        let frame = self.frame();
        (frame.played, frame.quiet, frame.passed) = (Landing::NONE, None, true);
        self.descend(position, 0);
        let value = -self.node(&passed, depth, -beta, 1 - beta, node.expect.reply());
        self.ascend();
        self.frame().passed = false;

        let holds = value >= beta && self.survives_without_passing(node, depth);
        holds.then_some(if is_win(value) { beta } else { doubted(value, beta, 1) })
    }

    /// At great depth a zugzwang would be costly to miss, so real moves must confirm the pass.
    fn survives_without_passing(&mut self, node: &Node<'_>, depth: i32) -> bool {
        if node.depth < null_move_verify_depth() || self.passes_from > 0 {
            return true;
        }
        self.passes_from = self.ply + 1 + depth.max(0) as usize * 3 / 4;
        let value = self.node(node.position, depth, node.beta - 1, node.beta, Expect::All);
        self.passes_from = 0;
        value >= node.beta
    }

    /// A capture that beats beta by a margin in a shallow search would beat it in a deep one.
    fn probcut(&mut self, node: &Node<'_>, eval: i32) -> Option<i32> {
        let (position, depth) = (node.position, (node.depth - probcut_reduction()).max(0));
        let goal = node.beta
            + if node.is_improving { probcut_improving_margin() } else { probcut_margin() };
        let is_refuted = |entry: Entry| entry.depth > depth && entry.score < goal;
        if node.depth < probcut_min_depth()
            || is_mate(node.beta)
            || is_mate(goal)
            || node.entry.is_some_and(is_refuted)
        {
            return None;
        }
        let mut picker = Picker::all(node.table_move(), None);
        picker.skip_quiets();
        while let Some(mv) = picker.next(position, &self.memory.history, &Context::default()) {
            if !exchange::wins_at_least(position, mv, goal - eval) {
                continue;
            }
            self.shared.table.prefetch(position.likely_key_after(mv));
            let next = self.make(position, mv);
            let mut value = -self.quiesce(&next, -goal, 1 - goal);
            if value >= goal && depth > 0 {
                value = -self.node(&next, depth, -goal, 1 - goal, node.expect.reply());
            }
            self.unmake();
            if self.is_stopped {
                return Some(value);
            }
            if value >= goal {
                self.remember(node, Some(mv), value, depth + 1, Bound::Lower);
                return Some(value);
            }
        }
        None
    }
}

/// So far above beta that the few moves left will not bring it down.
fn reverse_futility(node: &Node<'_>, estimate: i32) -> Option<i32> {
    let margin = reverse_futility_per_depth() * node.depth
        - i32::from(node.is_improving) * reverse_futility_improving()
        + node.doubt * reverse_futility_doubt() / 128;
    let is_safe = node.depth <= reverse_futility_max_depth()
        && !node.was_principal()
        && estimate - margin.max(reverse_futility_least()) >= node.beta
        && !is_mate(estimate)
        && !is_mate(node.beta);
    is_safe.then(|| estimate.midpoint(node.beta))
}

/// With only king and pawns, having to move is often a drawback.
fn is_prone_to_zugzwang(position: &Position) -> bool {
    let board = position.board();
    let pieces = board.by_color(position.turn()) & !board.by_role(Role::Pawn);
    !pieces.several()
}
