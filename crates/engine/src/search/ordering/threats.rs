//! The squares that the opponent attacks, and with what.

use tabiya_rules::{Bitboard, Move, Position, Role, Square, attacks};

#[derive(Clone, Copy, Default)]
pub struct Threats {
    pub all: Bitboard,
    /// For each role, the squares where a cheaper man would attack it.
    by_cheaper: [Bitboard; 6],
}

impl Threats {
    #[inline]
    pub fn of(position: &Position) -> Threats {
        let (board, them) = (position.board(), !position.turn());
        let (men, occupied) = (|role| board.pieces(them, role), board.occupied());
        let by_pawns = attacks::pawns(them, men(Role::Pawn));
        let by_minors = by_pawns
            | reach(men(Role::Knight), attacks::knight)
            | reach(men(Role::Bishop), |from| attacks::bishop(from, occupied));
        let by_rooks = by_minors | reach(men(Role::Rook), |from| attacks::rook(from, occupied));
        let all = by_rooks
            | reach(men(Role::Queen), |from| attacks::queen(from, occupied))
            | attacks::king(position.king(them));
        let none = Bitboard::EMPTY;
        Threats { all, by_cheaper: [none, by_pawns, by_pawns, by_minors, by_rooks, none] }
    }

    /// 1 if `mv` takes a piece away from a cheaper attacker, and -1 if it lands before one.
    #[inline]
    pub fn safety(&self, position: &Position, mv: Move) -> i32 {
        let role = position.board().role_at(mv.from()).unwrap_or(Role::Pawn);
        let danger = self.by_cheaper[role.index()];
        if danger.contains(mv.to()) { -1 } else { danger.contains(mv.from()).into() }
    }
}

#[inline]
fn reach(men: Bitboard, attacks: impl Fn(Square) -> Bitboard) -> Bitboard {
    men.into_iter().fold(Bitboard::EMPTY, |reach, from| reach | attacks(from))
}
