//! What pieces are worth, and whether they can be won where they stand.

use tabiya_rules::{Bitboard, Board, Position, Role, Square, attacks};

/// The points of the piece on `square`, with the king above all.
pub fn worth(board: &Board, square: Square) -> i32 {
    match board.role_at(square) {
        Some(Role::King) => 100,
        role => role.map_or(0, Role::points),
    }
}

/// The enemy pieces that the piece on `square` attacks.
pub fn prey(board: &Board, square: Square) -> Bitboard {
    board.piece_at(square).map_or(Bitboard::EMPTY, |piece| {
        attacks::of(piece, square, board.occupied()) & board.by_color(!piece.color)
    })
}

/// Whether a friend, pinned or not, would bear on `square` once the piece on `taker` went there.
pub fn is_defended(board: &Board, square: Square, taker: Square) -> bool {
    let defenders = |color| board.attackers(square, color, board.occupied() ^ taker);
    board.piece_at(square).is_some_and(|piece| defenders(piece.color).any())
}

/// Whether the piece on `taker` would gain by taking the one on `square`.
pub fn is_worth_taking(board: &Board, square: Square, taker: Square) -> bool {
    worth(board, square) > worth(board, taker) || !is_defended(board, square, taker)
}

/// What the side to move wins by legal captures on `square`, least piece first.
pub fn exchange(position: &Position, square: Square) -> i32 {
    let board = position.board();
    let captures = position.legal_moves().into_iter().filter(|mv| mv.to() == square);
    captures.min_by_key(|mv| worth(board, mv.from())).map_or(0, |mv| {
        (worth(board, square) - exchange(&position.after_unchecked(mv), square)).max(0)
    })
}
