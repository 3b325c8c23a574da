//! Checkmate and stalemate, proved by trying every move.

use tabiya_i18n::msg;
use tabiya_rules::{Move, Position, Role, attacks};

use super::Judgement;
use crate::lessons::Step;

/// Judges the move that led to `after`, with `left` more moves in which to mate.
pub(super) fn judge(after: &Position, left: usize) -> Judgement {
    if let Some(end) = judge_end(after) {
        return end;
    }
    let replies = after.legal_moves();
    let escapes = replies.iter().copied().filter(|&mv| !loses(after, mv, left));
    // A capture is the plainest way to show that a move does not work.
    let Some(escape) = escapes.max_by_key(|&mv| after.captured(mv).map(Role::points)) else {
        let stubborn = |&&mv: &&Move| (!loses(after, mv, left - 1), after.captured(mv));
        let reply = replies.iter().max_by_key(stubborn);
        return Judgement::CONTINUE.with_reply(reply.map(|&mv| Step::of(after, mv)));
    };
    let message = if left > 0 {
        msg!("lesson-no-mate-in-time")
    } else if !after.is_check() {
        let king = after.king(after.turn());
        return Judgement::failed(msg!("lesson-not-check")).marking(king);
    } else if after.checkers().contains(escape.to()) {
        msg!("lesson-checker-captured")
    } else if after.board().role_at(escape.from()) == Some(Role::King) {
        msg!("lesson-king-runs")
    } else {
        msg!("lesson-check-can-be-blocked")
    };
    Judgement::failed(message).with_reply(Some(Step::of(after, escape))).marking(escape.to())
}

/// The judgement of a move that ends the game, for a learner who is out to win it.
pub(super) fn judge_end(after: &Position) -> Option<Judgement> {
    if after.is_checkmate() {
        Some(Judgement::solved(msg!("lesson-checkmate")))
    } else if after.is_stalemate() {
        let message = msg!("lesson-stalemate-only-draws");
        Some(Judgement::failed(message).marking(attacks::king(after.king(after.turn()))))
    } else {
        None
    }
}

pub(super) fn judge_stalemate(after: &Position) -> Judgement {
    if after.is_check() {
        let message = msg!("lesson-check-is-no-stalemate");
        return Judgement::failed(message).marking(after.king(after.turn()));
    }
    match after.legal_moves().first() {
        None => Judgement::solved(msg!("lesson-stalemate")),
        Some(&mv) => Judgement::failed(msg!("lesson-still-has-move", side = after.turn()))
            .with_reply(Some(Step::of(after, mv)))
            .marking(mv.to()),
    }
}

/// A move that mates, or forces mate within `left` more; the quickest there is.
pub(super) fn first_move(position: &Position, left: usize) -> Option<Move> {
    let moves = position.legal_moves();
    (0..=left).find_map(|left| {
        moves.iter().copied().find(|&mv| is_lost(&position.after_unchecked(mv), left))
    })
}

fn is_lost(defender: &Position, left: usize) -> bool {
    if left == 0 {
        return defender.is_checkmate();
    }
    !defender.is_stalemate() && defender.legal_moves().iter().all(|&mv| loses(defender, mv, left))
}

/// Whether the defender's `reply` allows mate within `moves`.
fn loses(defender: &Position, reply: Move, moves: usize) -> bool {
    moves > 0 && first_move(&defender.after_unchecked(reply), moves - 1).is_some()
}
