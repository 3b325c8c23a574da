//! The goals of a real position.

use tabiya_i18n::{Message, msg};
use tabiya_rules::{Move, Position, Record, Role, Uci};

use super::material::Stake;
use super::{Judgement, castling, ending, mate, opening};
use crate::lessons::computer;
use crate::lessons::stage::GameGoal;

/// A position under the full rules, on the way to its goal.
pub(in crate::lessons) struct Trial {
    goal: GameGoal,
    start: Position,
    record: Record,
    /// The learner's moves so far.
    made: usize,
}

impl Trial {
    pub fn new(goal: GameGoal, start: Position) -> Trial {
        Trial { goal, start, record: Record::new(start), made: 0 }
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    /// Plays a move of either side that has been read in this position.
    pub fn advance(&mut self, uci: Uci) {
        self.made += usize::from(self.position().turn() == self.start.turn());
        let Some(mv) = self.position().resolve_uci(uci) else { return };
        self.record = self.record_after(mv);
        if matches!(self.goal, GameGoal::Castle(_))
            && let Some(waited) = self.position().after_pass()
        {
            self.record = Record::new(waited);
        }
    }

    pub fn judge(&self, uci: Uci) -> Judgement {
        let position = self.position();
        let Some(mv) = position.resolve_uci(uci) else { return Judgement::CONTINUE };
        let after = position.after_unchecked(mv);
        match self.goal {
            GameGoal::Check | GameGoal::SafeCheck if !after.is_check() => {
                let king = after.king(after.turn());
                Judgement::failed(msg!("lesson-no-attack")).marking(king)
            }
            GameGoal::Check => Judgement::solved(msg!("lesson-check")),
            GameGoal::SafeCheck => Stake::new(&self.start, 0).judge_check(&after),
            GameGoal::Escape => Judgement::solved(escape(position, mv)),
            GameGoal::Stalemate => mate::judge_stalemate(&after),
            GameGoal::EnPassant if mv.is_en_passant() => {
                Judgement::solved(msg!("lesson-en-passant"))
            }
            GameGoal::EnPassant => Judgement::failed(msg!("lesson-not-en-passant")),
            GameGoal::Castle(moves) => castling::judge(mv, &after, self.left_of(moves)),
            GameGoal::Mate(moves) => mate::judge(&after, self.left_of(moves)),
            GameGoal::Safe => Stake::new(&self.start, 0).judge_safety(&after),
            GameGoal::Win(points) => Stake::new(&self.start, points).judge_gain(mv, &after),
            GameGoal::Centre => opening::judge_centre(position, mv),
            GameGoal::Develop => opening::judge_development(position, mv),
            GameGoal::PlayOut => ending::judge_mating(&self.record_after(mv)),
            GameGoal::Convert => {
                let gains = position.captured(mv).is_some() || mv.promotion().is_some();
                ending::judge_conversion(&self.record_after(mv), gains)
            }
            GameGoal::Hold(moves) => {
                ending::judge_defence(self.record_after(mv), self.left_of(moves))
            }
        }
    }

    /// The next move of a solution that has begun. One-move goals have their author's answer.
    pub fn suggest(&self) -> Option<Move> {
        let position = self.position();
        match self.goal {
            GameGoal::Castle(moves) => castling::first_move(position, self.left_of(moves)),
            GameGoal::Mate(moves) => mate::first_move(position, self.left_of(moves)),
            GameGoal::Safe => Stake::new(&self.start, 0).best_move(position),
            GameGoal::Win(points) => Stake::new(&self.start, points).best_move(position),
            GameGoal::PlayOut | GameGoal::Convert | GameGoal::Hold(_) => {
                computer::hint(&self.record)
            }
            _ => None,
        }
    }

    /// How many of the allowed `moves` remain after the coming one.
    fn left_of(&self, moves: usize) -> usize {
        moves.saturating_sub(self.made + 1)
    }

    fn record_after(&self, mv: Move) -> Record {
        let mut record = self.record.clone();
        let played = record.play(mv);
        debug_assert!(played.is_ok(), "moves are read before they are judged");
        record
    }
}

fn escape(position: &Position, mv: Move) -> Message {
    if position.captured(mv).is_some() {
        msg!("lesson-attacker-captured")
    } else if position.board().role_at(mv.from()) == Some(Role::King) {
        msg!("lesson-king-ran")
    } else {
        msg!("lesson-check-blocked")
    }
}
