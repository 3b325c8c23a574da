//! Who attacks what in a position, and the threats that show at a glance.

use tabiya_rules::{Bitboard, Board, Color, Position, Role, Square, attacks};

use super::keys::Below;

/// One side's attacks.
#[derive(Clone, Copy)]
pub(super) struct Attacks {
    pub by_role: [Bitboard; 6],
    pub once: Bitboard,
    pub twice: Bitboard,
}

impl Attacks {
    #[inline(always)]
    fn of(board: &Board, side: Color) -> Attacks {
        let ahead = board.pieces(side, Role::Pawn).forward(side);
        let (once, twice) = (ahead.west() | ahead.east(), ahead.west() & ahead.east());
        let mut all = Attacks { by_role: [Bitboard::EMPTY; 6], once, twice };
        all.by_role[Role::Pawn.index()] = once;
        let occupied = board.occupied();
        all.add(board, side, Role::Knight, attacks::knight);
        all.add(board, side, Role::Bishop, |from| attacks::bishop(from, occupied));
        all.add(board, side, Role::Rook, |from| attacks::rook(from, occupied));
        all.add(board, side, Role::Queen, |from| attacks::queen(from, occupied));
        all.add(board, side, Role::King, attacks::king);
        all
    }

    #[inline(always)]
    fn add(&mut self, board: &Board, side: Color, role: Role, reach: impl Fn(Square) -> Bitboard) {
        for from in board.pieces(side, role) {
            let reach = reach(from);
            self.twice |= self.once & reach;
            self.once |= reach;
            self.by_role[role.index()] |= reach;
        }
    }

    #[inline(always)]
    pub(super) fn by(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    /// The squares attacked by a piece that is worth less than `role`.
    #[inline(always)]
    pub(super) fn by_less_than(&self, role: Role) -> Bitboard {
        let minor = self.by(Role::Pawn) | self.by(Role::Knight) | self.by(Role::Bishop);
        match role {
            Role::Pawn => Bitboard::EMPTY,
            Role::Knight | Role::Bishop => self.by(Role::Pawn),
            Role::Rook => minor,
            Role::Queen => minor | self.by(Role::Rook),
            Role::King => self.once,
        }
    }

    /// The least piece that attacks `square`.
    #[inline(always)]
    pub(super) fn least(&self, square: Square) -> Option<Role> {
        let bit = |role: Role| usize::from(self.by(role).contains(square)) << role.index();
        let roles: usize = Role::ALL.map(bit).iter().sum();
        Role::ALL.get(roles.trailing_zeros() as usize).copied()
    }

    #[inline(always)]
    pub(super) fn count(&self, square: Square) -> Below<3> {
        Below(usize::from(self.once.contains(square)) + usize::from(self.twice.contains(square)))
    }
}

/// One side's attacks, and what the other's mean for it.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub attacks: Attacks,
    /// Its pieces that are attacked by a lesser one, or more often than they are defended.
    pub endangered: Bitboard,
    pub most_endangered: Option<Role>,
    /// The squares that its king could step to.
    pub flights: Below<4>,
    /// How hard the squares round its king are attacked.
    pub king_pressure: Below<8>,
    /// Whether it can be checked, at no cost, by a knight, bishop, rook and queen.
    pub open_to_checks: (bool, bool, bool, bool),
    /// Whether a queen can land beside its king, or a queen or rook on its shut-in back rank.
    pub open_to_mate: bool,
    /// Whether a knight or pawn can attack two of its greater pieces at once.
    pub open_to_fork: bool,
}

impl Side {
    /// The side `us`, and then the other.
    #[inline(always)]
    pub(super) fn both(position: &Position, us: Color) -> [Side; 2] {
        let (ours, theirs) =
            (Attacks::of(position.board(), us), Attacks::of(position.board(), !us));
        [Side::new(position, us, &ours, &theirs), Side::new(position, !us, &theirs, &ours)]
    }

    #[inline(always)]
    fn new(position: &Position, side: Color, own: &Attacks, other: &Attacks) -> Side {
        let (board, king) = (position.board(), position.king(side));
        let outnumbered = other.once & !own.once | other.twice & !own.twice & !own.by(Role::Pawn);
        let (mut endangered, mut most_endangered) = (Bitboard::EMPTY, None);
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            let pieces = board.pieces(side, role) & (outnumbered | other.by_less_than(role));
            endangered |= pieces;
            most_endangered = if pieces.any() { Some(role) } else { most_endangered };
        }

        let ring = attacks::king(king);
        let flights = ring & !board.by_color(side) & !other.once;
        let free = !board.by_color(!side) & (!own.once | ring & !own.twice & other.twice);
        let diagonal = attacks::bishop(king, board.occupied()) & free;
        let straight = attacks::rook(king, board.occupied()) & free;
        let queen_checks = (diagonal | straight) & other.by(Role::Queen);
        let rook_checks = straight & other.by(Role::Rook);
        let back_rank = Bitboard::rank(king.rank());
        Side {
            attacks: *own,
            endangered,
            most_endangered,
            flights: Below(flights.count()),
            king_pressure: Below((ring & other.once).count() + (ring & other.twice).count()),
            open_to_checks: (
                (attacks::knight(king) & free & other.by(Role::Knight)).any(),
                (diagonal & other.by(Role::Bishop)).any(),
                rook_checks.any(),
                queen_checks.any(),
            ),
            open_to_mate: (queen_checks & ring).any()
                || (flights & !back_rank).is_empty()
                    && ((queen_checks | rook_checks) & back_rank).any(),
            open_to_fork: is_open_to_fork(board, side, own, other),
        }
    }
}

#[inline(always)]
fn is_open_to_fork(board: &Board, side: Color, own: &Attacks, other: &Attacks) -> bool {
    let pieces = board.by_color(side) & !board.by_role(Role::Pawn);
    let (mut once, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
    for target in pieces & (board.straight_sliders() | board.by_role(Role::King)) {
        twice |= once & attacks::knight(target);
        once |= attacks::knight(target);
    }
    let by_knight = twice & other.by(Role::Knight) & !own.once & !board.by_color(!side);
    let pushes = board.pieces(!side, Role::Pawn).forward(!side) & !board.occupied();
    let before_two = pieces.forward(side).west() & pieces.forward(side).east();
    (by_knight | pushes & before_two & (other.once | !own.once)).any()
}
