//! Winning points, and not losing any.

use tabiya_i18n::msg;
use tabiya_rules::{Move, Position};

use super::{Judgement, mate};
use crate::lessons::Step;
use crate::points::{MATE, balance, best};

/// The opponent's reply, the learner's follow-up, and the opponent's last try.
const TACTIC_PLIES: i32 = 3;

/// The learner's lead in points at the start, and the one to reach.
pub(super) struct Stake {
    start: i32,
    target: i32,
}

impl Stake {
    pub fn new(start: &Position, points: i32) -> Stake {
        Stake { start: balance(start), target: balance(start) + points }
    }

    pub fn judge_safety(&self, after: &Position) -> Judgement {
        self.setback(after).unwrap_or_else(|| {
            // A check only puts the question off.
            if after.is_check() {
                Judgement::CONTINUE.with_reply(reply(after, TACTIC_PLIES))
            } else {
                Judgement::solved(msg!("lesson-safe"))
            }
        })
    }

    pub fn judge_check(&self, after: &Position) -> Judgement {
        self.setback(after).unwrap_or_else(|| Judgement::solved(msg!("lesson-safe-check")))
    }

    pub fn judge_gain(&self, mv: Move, after: &Position) -> Judgement {
        if let Some(end) = mate::judge_end(after) {
            return end;
        }
        let recapture = recapture(mv, after).map(|reply| Step::of(after, reply));
        let gain = kept(after, 1).min(-balance(after)) - self.start;
        if self.is_in_hand(mv, after) {
            Judgement::solved(msg!("lesson-wins-points", points = gain)).with_reply(recapture)
        } else if kept(after, TACTIC_PLIES) >= self.target {
            Judgement::CONTINUE.with_reply(reply(after, TACTIC_PLIES))
        } else if gain > 0 {
            Judgement::failed(msg!("lesson-can-win-more", points = gain)).with_reply(recapture)
        } else {
            self.setback(after).unwrap_or_else(|| Judgement::failed(msg!("lesson-wins-nothing")))
        }
    }

    /// A move that takes the prize now, or else the one that wins most.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        let moves = position.legal_moves().into_iter().map(|mv| (mv, position.after_unchecked(mv)));
        let prizes = moves.filter(|(mv, after)| self.is_in_hand(*mv, after));
        let now = prizes.max_by_key(|(_, after)| (!after.is_check(), kept(after, 1)));
        now.map(|(mv, _)| mv).or_else(|| Some(best(position, TACTIC_PLIES + 1)?.0))
    }

    /// A trade that only prepares the gain leaves the learner a move to find.
    fn is_in_hand(&self, mv: Move, after: &Position) -> bool {
        let stands = |reply| balance(&after.after_unchecked(reply)) >= self.target;
        -balance(after) >= self.target
            && kept(after, 1) >= self.target
            && recapture(mv, after).is_none_or(stands)
    }

    /// The end of the game, or how the opponent now comes out ahead.
    pub fn setback(&self, after: &Position) -> Option<Judgement> {
        let Some((mv, score)) = best(after, 1) else { return mate::judge_end(after) };
        if -score >= self.start {
            return None;
        }
        let opponent = after.turn();
        let message = match after.captured(mv) {
            _ if score > MATE / 2 => msg!("lesson-allows-mate", opponent),
            Some(piece) => msg!("lesson-loses-piece", opponent, piece),
            None => msg!("lesson-loses-points", points = self.start + score),
        };
        Some(Judgement::failed(message).with_reply(Some(Step::of(after, mv))).marking(mv.to()))
    }
}

/// The learner's lead after the opponent's best play.
pub(super) fn kept(after: &Position, plies: i32) -> i32 {
    best(after, plies).map_or(if after.is_check() { MATE } else { 0 }, |(_, score)| -score)
}

/// The best reply to `mv`, if that takes the piece which moved.
fn recapture(mv: Move, after: &Position) -> Option<Move> {
    best(after, 1).map(|(reply, _)| reply).filter(|reply| reply.to() == mv.to())
}

fn reply(after: &Position, plies: i32) -> Option<Step> {
    best(after, plies).map(|(mv, _)| Step::of(after, mv))
}
