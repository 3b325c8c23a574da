//! Hands out a position's moves, most promising first. Moves are generated in stages, because a
//! cut-off often comes before the later ones are needed.

use arrayvec::ArrayVec;
use tabiya_rules::{Move, MoveList, Position, Role};

use super::{Context, History};
use crate::search::exchange;
use crate::search::margins::{capture_gain_weight, check_bonus, safety_bonus};

/// More than fifteen queens and a king could have.
const MOST_MOVES: usize = 416;
/// Puts the killer move ahead of any history score.
const KILLER_BONUS: i32 = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    TableMove,
    FindCaptures,
    GoodCaptures,
    Quiets,
    BadCaptures,
}

pub struct Picker {
    stage: Stage,
    table_move: Option<Move>,
    killer: Option<Move>,
    wants_quiets: bool,
    waiting: ArrayVec<(Move, i32), MOST_MOVES>,
    /// Captures that lose material, best first.
    postponed: MoveList,
    postponed_given: usize,
}

impl Picker {
    /// Every legal move. Neither `table_move` nor `killer` need be legal.
    #[inline]
    pub fn all(table_move: Option<Move>, killer: Option<Move>) -> Picker {
        Picker {
            stage: Stage::TableMove,
            table_move,
            killer,
            wants_quiets: true,
            waiting: ArrayVec::new(),
            postponed: MoveList::new(),
            postponed_given: 0,
        }
    }

    /// From now on, only captures and promotions.
    #[inline]
    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Drops the quiet moves that are waiting, but for checks.
    pub fn keep_only_checks(&mut self, position: &Position, context: &Context) {
        if self.stage == Stage::Quiets {
            self.waiting.retain(|&mut (mv, _)| context.checks.include(position, mv));
        }
    }

    /// Whether the last move was a capture or promotion that is known not to lose material.
    pub fn gave_good_capture(&self) -> bool {
        self.stage == Stage::GoodCaptures
    }

    #[inline]
    pub fn next(
        &mut self,
        position: &Position,
        history: &History,
        context: &Context,
    ) -> Option<Move> {
        if self.stage == Stage::TableMove {
            self.stage = Stage::FindCaptures;
            let is_wanted = |&mv: &Move| self.wants_quiets || !is_quiet(position, mv);
            if let Some(mv) = self.table_move.filter(|mv| is_wanted(mv) && position.is_legal(*mv)) {
                return Some(mv);
            }
        }
        if self.stage == Stage::FindCaptures {
            self.stage = Stage::GoodCaptures;
            self.find_captures(position, history);
        }
        if self.stage == Stage::GoodCaptures {
            while let Some(mv) = self.take_best() {
                let is_underpromotion = mv.promotion().is_some_and(|role| role != Role::Queen);
                if !is_underpromotion && exchange::wins_at_least(position, mv, 0) {
                    return Some(mv);
                }
                self.postponed.push(mv);
            }
            self.stage = Stage::Quiets;
            if self.wants_quiets {
                self.find_quiets(position, history, context);
            }
        }
        if self.stage == Stage::Quiets
            && self.wants_quiets
            && let Some(mv) = self.take_best()
        {
            return Some(mv);
        }
        self.stage = Stage::BadCaptures;
        self.postponed_given += 1;
        self.postponed.get(self.postponed_given - 1).copied()
    }

    fn find_captures(&mut self, position: &Position, history: &History) {
        position.for_each_tactical_move(|mv| {
            if Some(mv) != self.table_move {
                let score = capture_gain_weight() * exchange::gain(position, mv)
                    + history.of_capture(position, mv);
                self.waiting.push((mv, score));
            }
        });
    }

    fn find_quiets(&mut self, position: &Position, history: &History, context: &Context) {
        history.prefetch(position.turn(), context);
        position.for_each_quiet_move(|mv| {
            if Some(mv) != self.table_move {
                self.waiting.push((mv, if Some(mv) == self.killer { KILLER_BONUS } else { 0 }));
            }
        });
        for (mv, score) in &mut self.waiting {
            let is_safe_check =
                context.checks.include(position, *mv) && exchange::wins_at_least(position, *mv, 0);
            *score += history.of_quiet(position, context, *mv)
                + history.after_oldest(position, context, *mv)
                + i32::from(is_safe_check) * check_bonus()
                + context.threats.safety(position, *mv) * safety_bonus();
        }
    }

    /// Most nodes take only a move or two, so selecting beats sorting.
    #[inline]
    fn take_best(&mut self) -> Option<Move> {
        // Score and index in one number make the scan free of branches.
        let ranks =
            self.waiting.iter().zip(0..).map(|(&(_, score), index)| i64::from(score) << 16 | index);
        let index = ranks.max()? as u16;
        Some(self.waiting.swap_remove(index.into()).0)
    }
}

/// Whether `mv` neither captures nor promotes.
#[inline]
pub fn is_quiet(position: &Position, mv: Move) -> bool {
    position.captured(mv).is_none() && mv.promotion().is_none()
}
