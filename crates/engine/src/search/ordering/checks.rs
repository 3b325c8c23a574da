//! Telling, without playing it, whether a quiet move gives check.

use tabiya_rules::{Bitboard, Move, Position, Role, attacks};

/// The ways in which the side to move can attack the other king. Castling is left out.
#[derive(Clone, Copy, Default)]
pub struct Checks {
    /// For each role, the squares from which it would give check.
    direct: [Bitboard; 6],
    /// Pieces that alone stand between a slider of their own side and the king.
    screens: Bitboard,
}

impl Checks {
    #[inline]
    pub fn of(position: &Position) -> Checks {
        let (board, us) = (position.board(), position.turn());
        let (king, occupied) = (position.king(!us), board.occupied());
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let screened = occupied ^ (diagonal | straight) & board.by_color(us);
        let sliders = attacks::bishop(king, screened) & board.diagonal_sliders()
            | attacks::rook(king, screened) & board.straight_sliders();
        let screens = (sliders & board.by_color(us))
            .into_iter()
            .fold(Bitboard::EMPTY, |screens, slider| screens | attacks::between(king, slider));
        let (pawn, knight) = (attacks::pawn(!us, king), attacks::knight(king));
        Checks {
            direct: [pawn, knight, diagonal, straight, diagonal | straight, Bitboard::EMPTY],
            screens,
        }
    }

    /// Errs only by counting a screen that moves along its line.
    #[inline]
    pub fn include(&self, position: &Position, mv: Move) -> bool {
        let role = position.board().role_at(mv.from()).unwrap_or(Role::Pawn);
        self.direct[role.index()].contains(mv.to()) || self.screens.contains(mv.from())
    }
}
