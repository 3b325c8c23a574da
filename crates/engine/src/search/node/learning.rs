//! What a finished node leaves behind for the rest of the search.

use tabiya_rules::{Move, Position};

use super::{Expect, Node, Verdict};
use crate::search::Search;
use crate::search::margins::{gain_bonus, gain_bonus_max, gain_tempo};
use crate::search::ordering::{Context, Landing, bonus, is_quiet, malus};
use crate::search::table::{Bound, Entry};
use crate::search::value::is_mate;

impl Search<'_> {
    pub(super) fn learn(&mut self, node: &Node<'_>, context: &Context, verdict: &Verdict) {
        let bound = match verdict.best {
            Some(_) if verdict.value >= node.beta => Bound::Lower,
            Some(_) => Bound::Exact,
            // Settled by several moves at once, at a lesser depth: nothing here is worth keeping.
            None if verdict.value >= node.beta => return,
            None => Bound::Upper,
        };
        self.frame().cutoffs += i32::from(bound == Bound::Lower);
        match verdict.best {
            Some(best) => self.reward_best(node, context, best, &verdict.failures),
            None => self.reward_refuter(node),
        }
        // With moves left out, the value is not the position's.
        let is_whole =
            node.excluded.is_none() && (self.ply > 0 || self.candidates.len() == self.effort.len());
        if is_whole {
            self.correct_eval(node, verdict, bound);
            self.remember(node, verdict.best, verdict.value, node.depth, bound);
        }
    }

    pub(super) fn remember(
        &self,
        node: &Node<'_>,
        mv: Option<Move>,
        score: i32,
        depth: i32,
        bound: Bound,
    ) {
        let (raw_eval, was_principal) = (node.raw_eval, node.was_principal());
        let entry = Entry { mv, score, raw_eval, depth, bound, was_principal };
        self.shared.table.put(node.position.key(), self.ply, entry);
    }

    /// Raises the best move's history, and lowers that of the moves tried in vain.
    fn reward_best(&mut self, node: &Node<'_>, context: &Context, best: Move, failures: &[Move]) {
        let position = node.position;
        let is_surprise = node.eval.is_some_and(|eval| eval <= node.alpha);
        let bonus = bonus(node.depth + i32::from(is_surprise));
        let best_is_quiet = is_quiet(position, best);
        if best_is_quiet {
            self.frame().killer = Some(best);
        }
        let malus = malus(node.depth, failures.len());
        let changes = failures.iter().map(|&mv| (mv, -malus)).chain([(best, bonus)]);
        for (mv, change) in changes {
            if !is_quiet(position, mv) {
                self.memory.history.reward_capture(position, mv, change);
            } else if best_is_quiet {
                self.memory.history.reward_quiet(position, context, mv, change);
            }
        }
    }

    /// Against expectation no move was good enough, which speaks for the opponent's last.
    fn reward_refuter(&mut self, node: &Node<'_>) {
        if node.expect != Expect::All
            && let Some(last) = self.frame_before(1)
            && let Some(mv) = last.quiet
        {
            let (landing, threats, bonus) = (last.played, last.threats, bonus(node.depth) / 2);
            let context = self.context(1);
            self.memory.history.reward_squares(!node.position.turn(), threats, mv, bonus);
            self.memory.history.reward_continuation(&context, landing, bonus);
        }
    }

    /// A refutation that the table remembers is one all the same.
    pub(super) fn reward_table_move(
        &mut self,
        position: &Position,
        context: &Context,
        entry: &Entry,
        depth: i32,
        beta: i32,
    ) {
        if let Some(mv) = entry.mv.filter(|&mv| entry.score >= beta && is_quiet(position, mv)) {
            let landing = Landing::of(position, mv);
            self.memory.history.reward_continuation(context, landing, bonus(depth) / 2);
        }
    }

    /// The last move resisted its reduced search. Whether it `holds` in the full one tells much.
    pub(super) fn reward_resistance(&mut self, holds: bool, depth: i32) {
        if let Some(last) = self.frame_before(1).filter(|last| last.quiet.is_some()) {
            let (landing, context) = (last.played, self.context(1));
            let bonus = if holds { bonus(depth) } else { -bonus(depth) };
            self.memory.history.reward_continuation(&context, landing, bonus);
        }
    }

    /// A quiet move that the network likes is worth trying early elsewhere, whatever the search finds.
    pub(super) fn reward_gain(&mut self, position: &Position, gain: i32) {
        if let Some(last) = self.frame_before(1)
            && let Some(mv) = last.quiet
        {
            let bonus =
                ((gain + gain_tempo()) * gain_bonus()).clamp(-gain_bonus_max(), gain_bonus_max());
            self.memory.history.reward_squares(!position.turn(), last.threats, mv, bonus);
        }
    }

    /// Only an error that the bound proves, and that no capture explains, is the evaluation's fault.
    fn correct_eval(&mut self, node: &Node<'_>, verdict: &Verdict, bound: Bound) {
        let Some(eval) = node.eval else { return };
        let error = verdict.value - eval;
        let is_proved = bound != if error > 0 { Bound::Upper } else { Bound::Lower };
        if is_proved
            && !is_mate(verdict.value)
            && verdict.best.is_none_or(|mv| is_quiet(node.position, mv))
        {
            self.memory.corrections.learn(node.likeness, error, node.depth);
        }
    }
}
