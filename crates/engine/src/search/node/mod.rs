//! The recursion: principal-variation search. Each technique is a small function in a file beside
//! this one, and their numbers are in `margins`.

mod extensions;
mod learning;
mod pruning;
mod reductions;
mod shortcuts;

use arrayvec::ArrayVec;
use tabiya_rules::{Move, Position};

use super::correction::Likeness;
use super::endings::is_king_alone;
use super::ordering::{Checks, Context, Picker, Threats, is_quiet};
use super::table::Entry;
use super::value::{DRAW, INFINITE, MAX_PLY, doubted, is_loss, mated_at};
use super::{Search, margins};
use extensions::Singularity;

/// What a node is expected to turn out as.
#[derive(Clone, Copy, PartialEq)]
pub enum Expect {
    /// Part of the best line, so it needs an exact score.
    Principal,
    /// One move will refute the opponent's last.
    Cut,
    /// No move will be good enough.
    All,
}

impl Expect {
    /// What to expect of a child that is searched with a null window.
    fn reply(self) -> Expect {
        if self == Expect::Cut { Expect::All } else { Expect::Cut }
    }
}

/// A position being searched, and what is known before its moves are tried.
struct Node<'a> {
    position: &'a Position,
    depth: i32,
    alpha: i32,
    beta: i32,
    expect: Expect,
    entry: Option<Entry>,
    excluded: Option<Move>,
    likeness: Likeness,
    raw_eval: i32,
    /// `None` in check, where standing still is no option.
    eval: Option<i32>,
    /// How far experience has moved it. Where that is far, the network is not to be trusted.
    doubt: i32,
    /// Whether the evaluation is higher than on this side's last turn. For the moves, being well above
    /// beta counts as much.
    is_improving: bool,
}

impl Node<'_> {
    fn is_principal(&self) -> bool {
        self.expect == Expect::Principal
    }

    fn was_principal(&self) -> bool {
        self.is_principal() || self.entry.is_some_and(|entry| entry.was_principal)
    }

    fn table_move(&self) -> Option<Move> {
        self.entry?.mv
    }
}

/// A move about to be searched.
struct Trial {
    mv: Move,
    /// 1 for the node's first move.
    number: i32,
    is_quiet: bool,
    is_quiet_check: bool,
    is_good_capture: bool,
    history: i32,
}

/// What the moves of a node have come to.
struct Verdict {
    value: i32,
    /// The best move, if any beat alpha.
    best: Option<Move>,
    /// Moves that were searched and fell short.
    failures: ArrayVec<Move, 32>,
}

impl Search<'_> {
    /// The value of `position`: exact if it lies between `alpha` and `beta`, otherwise a bound.
    /// Once the search is stopped, only the root's value means anything.
    pub(super) fn node(
        &mut self,
        position: &Position,
        mut depth: i32,
        mut alpha: i32,
        mut beta: i32,
        expect: Expect,
    ) -> i32 {
        // 1. At the horizon, only captures go on.
        if depth <= 0 || self.ply >= MAX_PLY - 1 {
            return self.quiesce(position, alpha, beta);
        }

        // 2. The game may be settled here, or too far from the root to beat a mate already found.
        if self.ply > 0 {
            if let Some(value) = self.settled_value(position) {
                return value;
            }
            if alpha < DRAW && self.can_repeat(position) {
                alpha = DRAW;
            }
            (alpha, beta) = (alpha.max(mated_at(self.ply)), beta.min(-mated_at(self.ply + 1)));
            if alpha >= beta {
                return alpha;
            }
        }

        // 3. The table may know the answer.
        let (excluded, context) = (self.frame().excluded, self.context(0));
        let likeness = self.likeness(position, &context);
        let entry = self.shared.table.get(position.key(), self.ply);
        if let Some(entry) = entry
            && expect != Expect::Principal
            && excluded.is_none()
            && shortcuts::settles(&entry, position, depth, beta)
        {
            if entry.score >= beta {
                self.punish_refuted(depth);
            }
            return entry.score;
        }

        // 4. Evaluate the position as it stands.
        let raw_eval = self.raw_eval(position, entry);
        let correction = self.memory.corrections.get(likeness);
        let eval = (!position.is_check()).then(|| self.adjust(raw_eval, position, correction));
        self.frame().eval = eval;
        self.frames[self.ply + 1].killer = None;
        let is_improving = self.is_improving(eval);
        if let Some((reduction, gain)) = self.last_move(eval).filter(|_| excluded.is_none()) {
            self.reward_gain(position, gain);
            depth = reductions::in_hindsight(depth, reduction, gain);
        }
        let depth = depth.min(MAX_PLY as i32 - 1);
        let mut node = Node {
            position,
            depth,
            alpha,
            beta,
            expect,
            entry,
            excluded,
            likeness,
            raw_eval,
            eval,
            doubt: correction.abs().min(margins::doubt_max()),
            is_improving,
        };
        self.frame().was_principal = node.was_principal();

        // 5. A position far outside the window may need no full search.
        if let Some(value) = self.shortcut(&node) {
            return value;
        }
        node.is_improving |= eval >= Some(beta + margins::improving_lead());
        if reductions::is_unexplored(&node) {
            node.depth -= 1;
        }

        // 6. Search the moves, and learn from the result.
        let (threats, checks) = (Threats::of(position), Checks::of(position));
        let context = Context { threats, checks, ..context };
        self.frame().threats = threats.all;
        let mut verdict = self.try_moves(&mut node, &context);
        if verdict.value == -INFINITE {
            return self.value_without_moves(&node);
        }
        if self.ply > 0 && verdict.best.is_some() && verdict.value > beta {
            verdict.value = doubted(verdict.value, beta, depth);
        }
        if !self.is_stopped {
            self.learn(&node, &context, &verdict);
        }
        verdict.value
    }

    fn try_moves(&mut self, node: &mut Node<'_>, context: &Context) -> Verdict {
        let is_root = self.ply == 0;
        let first = if is_root { self.favourite } else { node.table_move() };
        let mut picker = Picker::all(first, self.frame().killer);
        let mut verdict = Verdict { value: -INFINITE, best: None, failures: ArrayVec::new() };
        let mut number = 0;
        while let Some(mv) = picker.next(node.position, &self.memory.history, context) {
            if Some(mv) == node.excluded || is_root && !self.candidates.contains(&mv) {
                continue;
            }
            number += 1;
            self.shared.table.prefetch(node.position.likely_key_after(mv));
            let trial = self.trial(node.position, context, mv, number, picker.gave_good_capture());

            // Pruning waits for a move that avoids mate, or it could report a false one.
            if !is_root && !is_loss(verdict.value) && !is_king_alone(node.position) {
                if pruning::is_late(node, &trial) {
                    picker.skip_quiets();
                }
                if pruning::is_futile(node, &trial) {
                    picker.keep_only_checks(node.position, context);
                    continue;
                }
                if pruning::has_poor_history(node, &trial) || pruning::loses_too_much(node, &trial)
                {
                    continue;
                }
            }
            let extension = match self.singularity(node, mv) {
                Singularity::Extend(plies) => plies,
                Singularity::SeveralCut(value) => return Verdict { value, ..verdict },
            };
            let value = self.search_move(node, &trial, extension, verdict.value);
            if self.is_stopped {
                break;
            }

            verdict.value = verdict.value.max(value);
            if value <= node.alpha {
                let _ = verdict.failures.try_push(mv);
                continue;
            }
            if let Some(former) = verdict.best.replace(mv) {
                let _ = verdict.failures.try_push(former);
            }
            if node.is_principal() {
                self.extend_variation(mv);
            }
            if value >= node.beta {
                break;
            }
            node.alpha = value;
            if reductions::has_good_move(node) {
                node.depth -= 1;
            }
        }
        verdict
    }

    /// The first move gets the full window. The others need only be shown worse, which a null window
    /// and less depth usually do; one that resists is searched again.
    fn search_move(&mut self, node: &Node<'_>, trial: &Trial, extension: i32, best: i32) -> i32 {
        let (alpha, nodes_before) = (node.alpha, self.nodes);
        self.frame().number = trial.number;
        let next = self.make(node.position, trial.mv);
        let mut depth = node.depth - 1 + extension;
        let mut value = INFINITE;

        if let Some(reduced) = reductions::reduced_depth(node, trial, depth, next.is_check()) {
            self.frames[self.ply - 1].reduction = depth - reduced;
            value = -self.node(&next, reduced, -alpha - 1, -alpha, Expect::Cut);
            self.frames[self.ply - 1].reduction = 0;
            if value > alpha && reduced < depth {
                depth += i32::from(value > best + margins::deeper_margin() + depth);
                depth -= i32::from(value < best + margins::shallower_margin());
                if reduced < depth {
                    value = -self.node(&next, depth, -alpha - 1, -alpha, node.expect.reply());
                    self.reward_resistance(value > alpha, depth);
                }
            }
        } else if !node.is_principal() || trial.number > 1 {
            value = -self.node(&next, depth, -alpha - 1, -alpha, node.expect.reply());
        }
        if node.is_principal() && value > alpha {
            value = -self.node(&next, depth, -node.beta, -alpha, Expect::Principal);
        }

        self.unmake();
        if self.ply == 0
            && let Some((_, spent)) = self.effort.iter_mut().find(|(mv, _)| *mv == trial.mv)
        {
            *spent += self.nodes - nodes_before;
        }
        value
    }

    fn trial(
        &self,
        position: &Position,
        context: &Context,
        mv: Move,
        number: i32,
        is_good_capture: bool,
    ) -> Trial {
        let (is_quiet, history) = (is_quiet(position, mv), &self.memory.history);
        let history = if is_quiet {
            history.of_quiet(position, context, mv)
        } else {
            history.of_capture(position, mv)
        };
        let is_quiet_check = is_quiet && context.checks.include(position, mv);
        Trial { mv, number, is_quiet, is_quiet_check, is_good_capture, history }
    }

    fn is_improving(&self, eval: Option<i32>) -> bool {
        let earlier = [2, 4].into_iter().find_map(|plies| self.frame_before(plies)?.eval);
        eval > earlier && eval.is_some()
    }

    /// How much the opponent's last move is reduced, and what it gained by the evaluation.
    fn last_move(&mut self, eval: Option<i32>) -> Option<(i32, i32)> {
        let last = self.frames.get_mut(self.ply.wrapping_sub(1))?;
        // The reduction is told once, as a node may be entered again.
        Some((std::mem::take(&mut last.reduction), -eval? - last.eval?))
    }

    fn value_without_moves(&self, node: &Node<'_>) -> i32 {
        match node.excluded {
            Some(_) => node.alpha,
            None if node.position.is_check() => mated_at(self.ply),
            None => DRAW,
        }
    }
}
