//! Castling within a few moves, while the opponent waits.

use tabiya_i18n::msg;
use tabiya_rules::{CastlingSide, Move, Position};

use super::Judgement;

/// Judges `mv`, which led to `after` and leaves `left` more moves.
pub(super) fn judge(mv: Move, after: &Position, left: usize) -> Judgement {
    if mv.castling_side().is_some() {
        return Judgement::solved(msg!("lesson-castled"));
    }
    let has_right = |side| after.castling_rook(!after.turn(), side).is_some();
    if !CastlingSide::ALL.into_iter().any(has_right) {
        Judgement::failed(msg!("lesson-castling-lost")).marking(mv.to())
    } else if left == 0 {
        Judgement::failed(msg!("lesson-not-castling"))
    } else if after.is_check() {
        Judgement::failed(msg!("lesson-cannot-wait"))
    } else if can_castle(after, left) {
        Judgement::CONTINUE
    } else {
        Judgement::failed(msg!("lesson-no-nearer"))
    }
}

/// A move that castles, or lets the mover castle within `left` more.
pub(super) fn first_move(position: &Position, left: usize) -> Option<Move> {
    let now = CastlingSide::ALL.into_iter().find_map(|side| position.castling_move(side));
    if now.is_some() || left == 0 {
        return now;
    }
    position.legal_moves().into_iter().find(|&mv| can_castle(&position.after_unchecked(mv), left))
}

fn can_castle(after: &Position, moves: usize) -> bool {
    after.after_pass().is_some_and(|waited| first_move(&waited, moves - 1).is_some())
}
