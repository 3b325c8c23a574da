use tabiya_rules::{Bitboard, Position, attacks};

use super::Pattern;

/// The kind of checkmate that is on the board.
pub fn mate(position: &Position) -> Option<Pattern> {
    let (board, loser) = (position.board(), position.turn());
    let (king, back_rank) = (position.king(loser), Bitboard::rank(loser.back_rank()));
    let exits = attacks::king(king) & !back_rank;
    let is_shut_in = back_rank.contains(king) && (exits & !board.by_color(loser)).is_empty();
    Some(match (position.checkers() & back_rank).first() {
        Some(checker) if is_shut_in => Pattern::BackRankMate { checker, king },
        _ => Pattern::Mate { checker: position.checkers().first()?, king },
    })
}
