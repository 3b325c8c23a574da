//! What a finished node leaves behind for the rest of the search.

use tabiya_rules::{Move, Position};

use super::{Expect, Node, Verdict};
use crate::search::Search;
use crate::search::margins::{gain_bonus, gain_bonus_max, gain_tempo};
use crate::search::ordering::{Context, bonus, is_quiet, malus};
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
        match verdict.best {
            Some(best) => self.reward_best(node, context, best, &verdict.failures),
            // Against expectation no move was good enough, which speaks for the opponent's last.
            None if node.expect != Expect::All => self.reward_last_move(bonus(node.depth) / 2),
            None => {}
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
        // Where no move holds, the last one may be about to enter the best line.
        let may_become_principal = bound == Bound::Upper
            && depth > 3
            && self.frame_before(1).is_some_and(|last| last.was_principal);
        let was_principal = node.was_principal() || may_become_principal;
        let entry = Entry { mv, score, raw_eval: node.raw_eval, depth, bound, was_principal };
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
        let malus = malus(node.depth);
        let changes = failures.iter().map(|&mv| (mv, -malus)).chain([(best, bonus)]);
        for (mv, change) in changes {
            if !is_quiet(position, mv) {
                self.memory.history.reward_capture(position, mv, change);
            } else if best_is_quiet {
                self.memory.history.reward_quiet(position, context, mv, change);
            }
        }
    }

    /// The table refutes the last move. If that was among the first to be tried, it was overrated.
    pub(super) fn punish_refuted(&mut self, depth: i32) {
        if self.frame_before(1).is_some_and(|last| last.number <= 3) {
            self.reward_last_move(-malus(depth + 1));
        }
    }

    /// The last move resisted its reduced search. Whether it `holds` in the full one tells much.
    pub(super) fn reward_resistance(&mut self, holds: bool, depth: i32) {
        self.reward_last_move(if holds { bonus(depth) } else { -bonus(depth) });
    }

    fn reward_last_move(&mut self, bonus: i32) {
        if let Some(last) = self.frame_before(1).filter(|last| last.quiet.is_some()) {
            let (landing, context) = (last.played, self.context(1));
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
