//! Castling within a few moves, while the opponent waits.

use tabiya_rules::{CastlingSide, Move, Position};

use super::Judgement;

/// Judges `mv`, which led to `after` and leaves `left` more moves.
pub(super) fn judge(mv: Move, after: &Position, left: usize) -> Judgement {
    if mv.castling_side().is_some() {
        return Judgement::solved("Your king is tucked away, and your rook is ready to play.");
    }
    let has_right = |side| after.castling_rook(!after.turn(), side).is_some();
    if !CastlingSide::ALL.into_iter().any(has_right) {
        Judgement::failed("A king or a rook that has moved can never castle again.")
            .marking(mv.to())
    } else if left == 0 {
        Judgement::failed("That is not castling. Move the king two squares towards the rook.")
    } else if after.is_check() {
        Judgement::failed("Your opponent cannot wait while in check. Just clear the way.")
    } else if can_castle(after, left) {
        Judgement::CONTINUE
    } else {
        Judgement::failed("That move brings you no nearer to castling.")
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
