//! Quiescence search: at the horizon, captures are played out until the position is calm enough to
//! be evaluated.

use tabiya_rules::{Move, Position};

use super::endings::is_king_alone;
use super::margins::*;
use super::ordering::{Context, Picker};
use super::table::{Bound, Entry};
use super::value::{DRAW, MAX_PLY, doubted, is_loss, is_mate, mated_at};
use super::{Search, exchange};

impl Search<'_> {
    pub(super) fn quiesce(&mut self, position: &Position, mut alpha: i32, beta: i32) -> i32 {
        if let Some(value) = self.settled_value(position) {
            return value;
        }
        let (is_principal, context) = (beta - alpha > 1, self.context(0));
        let likeness = self.likeness(position, &context);
        let entry = self.shared.table.get(position.key(), self.ply);
        if let Some(entry) = entry
            && !is_principal
            && entry.decides(beta)
        {
            return entry.score;
        }

        // Unless it is in check, the side to move may stand pat instead of capturing.
        let raw_eval = self.raw_eval(position, entry);
        let correction = self.memory.corrections.get(likeness);
        let eval = (!position.is_check()).then(|| self.adjust(raw_eval, position, correction));
        if self.ply >= MAX_PLY - 1 {
            return eval.unwrap_or(DRAW);
        }
        let mut best = eval.map_or(mated_at(self.ply), |eval| {
            entry
                .filter(|entry| entry.decides(eval) && !is_mate(entry.score))
                .map_or(eval, |entry| entry.score)
        });
        if best >= beta {
            return doubted(best, beta, 1);
        }
        alpha = alpha.max(best);

        let (mut best_move, mut tried) = (None, 0);
        let hope = eval.map(|eval| eval + quiescence_futility());
        let mut picker = Picker::all(entry.and_then(|entry| entry.mv), None);
        if eval.is_some() {
            picker.skip_quiets();
        }
        while let Some(mv) = picker.next(position, &self.memory.history, &context) {
            self.shared.table.prefetch(position.likely_key_after(mv));
            if !is_loss(best) {
                let futile_hope = |gain| hope.map(|hope| hope + gain).filter(|&hope| hope <= alpha);
                if !is_worth_trying(position, mv, &picker, futile_hope(0).is_some()) {
                    best = best.max(futile_hope(0).unwrap_or(best));
                    continue;
                }
                let too_little = futile_hope(exchange::gain(position, mv));
                let is_late = tried >= 2 && mv.promotion().is_none();
                if (too_little.is_some() || is_late) && !is_forcing(position, mv, &context) {
                    best = best.max(too_little.unwrap_or(best));
                    continue;
                }
            }
            tried += 1;
            let next = self.make(position, mv);
            let value = -self.quiesce(&next, -beta, -alpha);
            self.unmake();
            if self.is_stopped {
                return best;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, best_move) = (value, Some(mv));
                if is_principal {
                    self.extend_variation(mv);
                }
                if value >= beta {
                    break;
                }
            }
            // One escape from check is enough to show that it is no mate.
            if !is_loss(best) && !is_king_alone(position) {
                if is_crowded(position) {
                    break;
                }
                picker.skip_quiets();
            }
        }

        let (best, bound) = if best >= beta {
            (doubted(best, beta, 1), Bound::Lower)
        } else {
            (best, Bound::Upper)
        };
        let was_principal = entry.is_some_and(|entry| entry.was_principal);
        let entry = Entry { mv: best_move, score: best, raw_eval, depth: 0, bound, was_principal };
        self.shared.table.put(position.key(), self.ply, entry);
        best
    }

    /// The uncorrected evaluation, from the table if it is there, and otherwise put there.
    #[inline]
    pub(super) fn raw_eval(&mut self, position: &Position, entry: Option<Entry>) -> i32 {
        match entry {
            Some(entry) => entry.raw_eval,
            None if position.is_check() => DRAW,
            None => {
                let raw_eval = with_material(self.memory.evaluator.evaluate(position), position);
                let entry = Entry {
                    mv: None,
                    score: DRAW,
                    raw_eval,
                    depth: 0,
                    bound: Bound::None,
                    was_principal: false,
                };
                self.shared.table.put(position.key(), self.ply, entry);
                raw_eval
            }
        }
    }
}

/// The network learns chances of winning, so far ahead it hardly tells more from less. There material
/// counts too, and nothing is given away for no reason.
#[inline]
fn with_material(eval: i32, position: &Position) -> i32 {
    let sureness = (eval.abs() - material_from()).min(material_span());
    if sureness <= 0 {
        return eval;
    }
    let (board, us) = (position.board(), position.turn());
    let lead = ((board.points(us) - board.points(!us)) * eval.signum()).max(0);
    eval + eval.signum() * lead * material_per_point() * sureness / material_span()
}

/// Among many promoted pieces the captures are too many to play out, so only the first is tried.
fn is_crowded(position: &Position) -> bool {
    let board = position.board();
    board.straight_sliders().count() + board.diagonal_sliders().count() > 14
}

/// It takes the piece that has just moved, or gives check.
fn is_forcing(position: &Position, mv: Move, context: &Context) -> bool {
    context.earlier[0].is_on(mv.to()) || position.after_unchecked(mv).is_check()
}

/// A capture must not lose material, and from far below alpha it must win some.
fn is_worth_trying(position: &Position, mv: Move, picker: &Picker, is_far_below: bool) -> bool {
    if is_far_below {
        exchange::wins_at_least(position, mv, 1)
    } else {
        picker.gave_good_capture() || exchange::wins_at_least(position, mv, quiescence_loss())
    }
}
