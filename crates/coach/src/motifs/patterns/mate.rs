use tabiya_rules::{Bitboard, Position, attacks};

use super::Pattern;

/// The kind of checkmate that is on the board.
pub fn mate(position: &Position) -> Option<Pattern> {
    let (board, loser) = (position.board(), position.turn());
    let (king, back_rank) = (position.king(loser), Bitboard::rank(loser.back_rank()));
    let exits = attacks::king(king) & !back_rank;
    // Its own pieces must be the one reason why the king cannot step forward.
    let blocked = board.by_color(loser) & !board.attacked(!loser, board.occupied());
    let is_shut_in = back_rank.contains(king) && (exits & !blocked).is_empty();
    Some(match (position.checkers() & back_rank).first() {
        Some(checker) if is_shut_in => Pattern::BackRankMate { checker, king },
        _ => Pattern::Mate { checker: position.checkers().first()?, king },
    })
}
