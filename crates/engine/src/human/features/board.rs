//! Facts about the whole board and the person to move.

use tabiya_rules::{CastlingSide, Color, Role};

use super::keys::{Below, Facts};
use super::{Mover, Scene};

/// Ratings are told by the steps of this size that part them from the middle one, so that what is
/// learned of 1100 also holds for 900.
const RATING_STEP: usize = 200;
const MIDDLE_STEP: usize = 7;

impl Scene<'_> {
    /// For the wide layer that sees the board as a whole.
    #[inline(always)]
    pub(super) fn describe_board(&self, mover: Mover, mut facts: Facts<'_>) -> usize {
        let (position, board) = (self.position, self.position.board());
        let placed = |square| (self.piece(position, square), self.seen(square));
        let attacked = board.by_color(self.us) & self.theirs.attacks.once
            | board.by_color(!self.us) & self.ours.attacks.once;
        facts.each(board.occupied().into_iter().map(placed));
        facts.each(attacked.into_iter().map(placed));
        for played in &self.situation.recent[..2] {
            facts.each(played.map(|it| (it.role, self.seen(it.mv.landing()))));
            facts.each(played.map(|it| self.seen(it.mv.from())));
        }
        for color in [self.us, !self.us] {
            let may_castle = |side| position.castling_rook(color, side).is_some();
            facts.one((may_castle(CastlingSide::King), may_castle(CastlingSide::Queen)));
        }
        facts.one(self.us == Color::White);
        self.describe_shared(mover, facts)
    }

    /// What bears on every move.
    #[inline(always)]
    pub(super) fn describe_shared(&self, mover: Mover, mut facts: Facts<'_>) -> usize {
        let (position, board) = (self.position, self.position.board());
        let step = (usize::from(mover.rating) / RATING_STEP).clamp(3, 12);
        facts.each((step..MIDDLE_STEP).chain(MIDDLE_STEP..step).map(Below::<12>));
        facts.one(Below::<4>(mover.pace as usize));

        let (ours, theirs) = (board.points(self.us), board.points(!self.us));
        let move_number = position.move_number().min(100) as i32;
        facts.one(Below::<9>::steps(move_number, [3, 5, 7, 10, 14, 19, 26, 40]));
        facts.one(Below::<8>::steps(ours + theirs, [8, 16, 26, 38, 50, 62, 72]));
        facts.one(Below::<11>::steps(ours - theirs, [-8, -4, -2, -1, 0, 1, 2, 3, 5, 9]));
        facts.one(Below::<9>::steps(self.value, [-800, -400, -180, -60, 60, 180, 400, 800]));
        let has_queen = |color| board.pieces(color, Role::Queen).any();
        facts.one((has_queen(self.us), has_queen(!self.us), position.is_check()));
        facts.one((self.ours.most_endangered, self.theirs.most_endangered));
        let [last, own_last, ..] = self.situation.recent;
        facts.one((last.and_then(|it| it.captured), own_last.and_then(|it| it.captured)));
        facts.end()
    }
}
