//! What counting pieces proves about mate.

use crate::{Bitboard, Color, Position, Role};

impl Position {
    /// Whether neither side has the pieces to mate, even with the other's help.
    #[inline]
    pub fn is_insufficient_material(&self) -> bool {
        !self.has_mating_material(Color::White) && !self.has_mating_material(Color::Black)
    }

    /// Whether some arrangement of these pieces has `color` giving mate.
    #[inline]
    pub(crate) fn has_mating_material(&self, color: Color) -> bool {
        let board = self.board();
        let ours = board.by_color(color) & !board.by_role(Role::King);
        let [pawns, knights, bishops, rooks] =
            [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook].map(|role| board.by_role(role));
        if (ours & (pawns | board.straight_sliders())).any() {
            true
        } else if (ours & knights).any() {
            // A lone knight needs an enemy piece to wall the king in, and a queen would take it.
            let blockers = board.by_color(!color) & (pawns | knights | bishops | rooks);
            ours.several() || blockers.any()
        } else if ours.any() {
            // Bishops of one colour need a blocker on the other that cannot parry the check.
            let both_colours =
                (bishops & Bitboard::DARK).any() && (bishops & Bitboard::LIGHT).any();
            both_colours || (pawns | knights).any()
        } else {
            false
        }
    }
}
