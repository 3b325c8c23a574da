//! Facts about a piece where it stands, which all its moves share.

use tabiya_rules::{Bitboard, Position, Role, Square, attacks};

use super::control::Side;
use super::keys::{Below, Facts};
use super::{Scene, role_on};

impl Scene<'_> {
    #[inline(always)]
    pub(super) fn describe_piece(&self, role: Role, from: Square, mut facts: Facts<'_>) -> usize {
        let Scene { position, us, ours, theirs, .. } = self;
        let (board, occupied) = (position.board(), position.board().occupied());
        let reach = attacks::of(role.of(*us), from, occupied);
        let is_endangered = ours.endangered.contains(from);
        facts.one((role, self.seen(from)));
        facts.one((role, theirs.attacks.least(from), ours.attacks.count(from), is_endangered));
        facts.one((role, mobility(role, reach & !board.by_color(*us), theirs)));
        facts.one((role, self.pawns_around(from)));
        facts.one((role, Below::<8>(from.distance(position.king(!*us)))));

        let guarded = reach & board.by_color(*us) & theirs.attacks.once;
        let guard = |at| (role_on(position, at), ours.attacks.twice.contains(at));
        facts.each(guarded.into_iter().map(guard));
        let target = |at| (role, role_on(position, at), theirs.endangered.contains(at));
        facts.each((reach & board.by_color(!*us)).into_iter().map(target));

        // The pieces that it shields from an attacker, and those that it keeps its own from.
        let mut shielded = Bitboard::EMPTY;
        if theirs.attacks.once.contains(from) {
            for attacker in board.attackers(from, !*us, occupied) {
                shielded |= self.behind(position, attacker, from) & board.by_color(*us);
            }
        }
        facts.each(shielded.into_iter().map(|at| (role, role_on(position, at))));

        let [last, own_last, _, own_earlier] = self.situation.recent;
        let is_newly_attacked = last.is_some_and(|it| {
            attacks::of(it.role.of(!*us), it.mv.landing(), occupied).contains(from)
        });
        let [just_moved, moved_earlier] =
            [own_last, own_earlier].map(|it| it.is_some_and(|it| it.mv.landing() == from));
        facts.one((role, is_newly_attacked, is_endangered, just_moved, moved_earlier));
        let was_freed = |vacated: Square| reach.contains(vacated);
        facts.when(own_last.is_some_and(|it| was_freed(it.mv.from())), role);
        facts.when(own_last.is_some_and(|it| reach.contains(it.mv.landing())), role);
        facts.each(last.map(|it| Below::<8>(from.distance(it.mv.landing()))));
        facts.end()
    }

    /// Whether the file of `square` has a pawn of ours, and one of theirs ahead; whether one of
    /// theirs on the next files could come to attack it; and whether we have one on those files.
    #[inline(always)]
    pub(super) fn pawns_around(&self, square: Square) -> (bool, bool, bool, bool) {
        let pawns = |color| self.position.board().pieces(color, Role::Pawn);
        let (file, rank) = (Bitboard::file(square.file()), 8 * square.rank().index());
        let ahead = Bitboard(self.us.pick(!0xff << rank, (1 << rank) - 1));
        let (ours, theirs) = (pawns(self.us) & !square.bitboard(), pawns(!self.us) & ahead);
        let beside = file.west() | file.east();
        ((ours & file).any(), (theirs & file).any(), (theirs & beside).any(), (ours & beside).any())
    }

    /// The next piece that the one on `from` would attack if `blocker` were gone.
    #[inline(always)]
    pub(super) fn behind(&self, position: &Position, from: Square, blocker: Square) -> Bitboard {
        let (board, occupied) = (position.board(), position.board().occupied());
        if !(board.diagonal_sliders() | board.straight_sliders()).contains(from) {
            return Bitboard::EMPTY;
        }
        let is_straight = from.file() == blocker.file() || from.rank() == blocker.rank();
        let slide = if is_straight { attacks::rook } else { attacks::bishop };
        slide(blocker, occupied) & attacks::line(from, blocker) & occupied & !from.bitboard()
    }
}

/// How many of `squares` a piece could go to without being attacked by a lesser one.
#[inline(always)]
pub(super) fn mobility(role: Role, squares: Bitboard, enemy: &Side) -> Below<12> {
    Below((squares & !enemy.attacks.by_less_than(role)).count())
}
