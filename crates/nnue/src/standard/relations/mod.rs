//! How the men bear on each other: what is free to move, what hangs, which pawn is passed, how a king
//! is attacked. A sum over pieces and squares learns these only from billions of positions, and badly,
//! so the network is told. It still learns what each is worth.
//!
//! Network files rely on these definitions.

mod army;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use tabiya_rules::{Bitboard, Color, File, Role, attacks};

use army::Army;

/// The neurons of each side that hear of relations: the first so many.
pub const RELATED: usize = 128;
/// How many relations there are, the mover's first.
pub const RELATIONS: usize = 2 * BALANCE.end();
/// More than 32 men can have.
const MOST_AT_ONCE: usize = 128;

/// Role; safe moves; danger; attacks beside the enemy king.
const FREEDOM: Kind<4> = Kind::after(0, [4, 13, 5, 3]);
/// Own pawns on its colour; how many of them are blocked.
const BISHOP: Kind<2> = Kind::after(FREEDOM.end(), [7, 5]);
/// Rank; distance from the edge; attackers; defenders.
const ATTACKED_PAWN: Kind<4> = Kind::after(BISHOP.end(), [7, 4, 3, 4]);
/// Rank; what is in its way; defenders; distance from the edge.
const PASSED_PAWN: Kind<4> = Kind::after(ATTACKED_PAWN.end(), [7, 5, 3, 4]);
/// Rank; each king's distance from the square in front.
const RACE: Kind<3> = Kind::after(PASSED_PAWN.end(), [7, 6, 8]);
/// Isolated, doubled and backward pawns; safe pawn moves that attack a piece.
const STRUCTURE: Kind<4> = Kind::after(RACE.end(), [5, 3, 4, 3]);
/// Weak squares beside the king; its moves; safe checks by knight, bishop, rook and queen.
const KING: Kind<6> = Kind::after(STRUCTURE.end(), [5, 4, 2, 2, 2, 2]);
/// The pinned man's role; whether a pawn defends it; whether it is attacked twice.
const PIN: Kind<3> = Kind::after(KING.end(), [5, 2, 2]);
/// Squares held in the enemy's half; safe ways to attack the queen; loose men under attack.
const PRESSURE: Kind<3> = Kind::after(PIN.end(), [12, 3, 4]);
/// Pawns; minor pieces; rooks; queens; whether the bishops are of opposite colours.
const BALANCE: Kind<5> = Kind::after(PRESSURE.end(), [9, 5, 3, 2, 2]);

/// A family of relations, with one for each choice of its `N` traits.
struct Kind<const N: usize> {
    first: usize,
    /// How many values each trait has. Greater ones count as the last.
    sizes: [usize; N],
}

impl<const N: usize> Kind<N> {
    const fn after(first: usize, sizes: [usize; N]) -> Kind<N> {
        Kind { first, sizes }
    }

    const fn end(&self) -> usize {
        let (mut count, mut index) = (1, 0);
        while index < N {
            (count, index) = (count * self.sizes[index], index + 1);
        }
        self.first + count
    }

    #[inline(always)]
    fn with(&self, traits: [usize; N]) -> usize {
        let mut place = 0;
        for (size, value) in self.sizes.into_iter().zip(traits) {
            place = place * size + value.min(size - 1);
        }
        self.first + place
    }
}

/// The relations that hold in one position, each below [`RELATIONS`].
pub type Relations = ArrayVec<u16, MOST_AT_ONCE>;

/// Tells `on_found` of each. `men` are by colour and role: at most 32, with a king on each side.
#[inline(always)]
pub fn find_relations(men: [[Bitboard; 6]; 2], turn: Color, mut on_found: impl FnMut(u16)) {
    let mut white = Army::new(Color::White, men[Color::White.index()]);
    let mut black = Army::new(Color::Black, men[Color::Black.index()]);
    let occupied = white.all | black.all;
    white.aim(occupied);
    black.aim(occupied);
    let first = |side: Color| if side == turn { 0 } else { RELATIONS / 2 };
    let found = &mut on_found;
    Survey { us: &white, them: &black, occupied, first: first(Color::White), found }.all();
    Survey { us: &black, them: &white, occupied, first: first(Color::Black), found }.all();
}

/// Notes the relations of one side.
struct Survey<'a, F> {
    us: &'a Army,
    them: &'a Army,
    occupied: Bitboard,
    first: usize,
    found: &'a mut F,
}

impl<F: FnMut(u16)> Survey<'_, F> {
    #[inline(always)]
    fn all(mut self) {
        self.officers();
        self.bishops();
        self.attacked_pawns();
        self.passed_pawns();
        self.structure();
        self.king();
        self.pins();
        self.pressure();
        self.balance();
    }

    #[inline(always)]
    fn note<const N: usize>(&mut self, kind: Kind<N>, traits: [usize; N]) {
        (self.found)((self.first + kind.with(traits)) as u16);
    }

    #[inline(always)]
    fn officers(&mut self) {
        let Survey { us, them, .. } = *self;
        let by_pawn = them.reach(Role::Pawn);
        let by_minor = by_pawn | them.reach(Role::Knight) | them.reach(Role::Bishop);
        let by_cheaper = [by_pawn, by_pawn, by_minor, by_minor | them.reach(Role::Rook)];
        let closed = us.all | us.outnumbered_by(them);
        let beside_king = attacks::king(them.king);
        for &(role, from, reach) in &us.officers {
            let kind = role.index().wrapping_sub(1) % 4;
            let at = |squares: Bitboard| usize::from(squares.contains(from));
            let moves = (reach & !closed & !by_cheaper[kind]).count();
            let danger = (2 * at(them.once) + at(!us.once)).max(4 * at(by_cheaper[kind]));
            self.note(FREEDOM, [kind, moves, danger, (reach & beside_king).count()]);
        }
    }

    #[inline(always)]
    fn bishops(&mut self) {
        let blocked = self.them.men(Role::Pawn).forward(self.them.side);
        for from in self.us.men(Role::Bishop) {
            let shade =
                if Bitboard::DARK.contains(from) { Bitboard::DARK } else { Bitboard::LIGHT };
            let pawns = self.us.men(Role::Pawn) & shade;
            self.note(BISHOP, [pawns.count(), (pawns & blocked).count()]);
        }
    }

    #[inline(always)]
    fn attacked_pawns(&mut self) {
        let Survey { us, them, .. } = *self;
        let (by_pawn, firm) = (them.reach(Role::Pawn), us.reach(Role::Pawn));
        for from in us.men(Role::Pawn) & (them.once & !firm | by_pawn) {
            let at = |squares: Bitboard| usize::from(squares.contains(from));
            let attackers = at(them.twice).max(2 * at(by_pawn));
            let defenders = (at(us.once) + at(us.twice)).max(3 * at(firm));
            self.note(ATTACKED_PAWN, [us.rank(from), from_edge(from.file()), attackers, defenders]);
        }
    }

    #[inline(always)]
    fn passed_pawns(&mut self) {
        let Survey { us, them, .. } = *self;
        let (paths, own_paths) = (them.pawn_paths(), us.pawn_paths());
        for from in us.men(Role::Pawn) & !(paths | paths.west() | paths.east()) {
            let step = from.bitboard().forward(us.side);
            let path = own_paths & Bitboard::file(from.file());
            let meets = |some: Bitboard, others: Bitboard| usize::from((some & others).any());
            let hindrance = meets(path, them.all | them.once)
                .max(2 * meets(step, them.once & !us.once))
                .max(3 * meets(step, us.all))
                .max(4 * meets(step, them.all));
            let defenders = meets(from.bitboard(), us.once)
                .max(2 * meets(from.bitboard() | step, us.reach(Role::Pawn)));
            self.note(PASSED_PAWN, [us.rank(from), hindrance, defenders, from_edge(from.file())]);
            let ahead = step.first().unwrap_or(from);
            self.note(RACE, [us.rank(from), us.king.distance(ahead), them.king.distance(ahead)]);
        }
    }

    #[inline(always)]
    fn structure(&mut self) {
        let Survey { us, them, occupied, .. } = *self;
        let (pawns, paths) = (us.men(Role::Pawn), us.pawn_paths());
        let files = whole_files(pawns);
        let isolated = pawns & !(files.west() | files.east());
        let steps = pawns.forward(us.side);
        let backward = steps & them.reach(Role::Pawn) & !(paths.west() | paths.east());
        let safe_steps = steps & !occupied & !them.reach(Role::Pawn) & (us.once | !them.once);
        let chased = attacks::pawns(us.side, safe_steps) & them.all & !them.men(Role::Pawn);
        let doubled = pawns & paths;
        self.note(STRUCTURE, [isolated.count(), doubled.count(), backward.count(), chased.count()]);
    }

    #[inline(always)]
    fn king(&mut self) {
        let Survey { us, them, occupied, .. } = *self;
        let ring = attacks::king(us.king);
        let weak = them.once & !us.twice & (!us.once | ring | us.reach(Role::Queen));
        let safe = !them.all & (!us.once | weak & them.twice);
        let (diagonal, straight) =
            (attacks::bishop(us.king, occupied), attacks::rook(us.king, occupied));
        let checks = |role, from: Bitboard| usize::from((them.reach(role) & from & safe).any());
        let traits = [
            (ring & weak).count(),
            (ring & !us.all & !them.once).count(),
            checks(Role::Knight, attacks::knight(us.king)),
            checks(Role::Bishop, diagonal),
            checks(Role::Rook, straight),
            checks(Role::Queen, diagonal | straight),
        ];
        self.note(KING, traits);
    }

    #[inline(always)]
    fn pins(&mut self) {
        let Survey { us, them, .. } = *self;
        let queens = them.men(Role::Queen);
        let pinners = attacks::bishop(us.king, them.all) & (them.men(Role::Bishop) | queens)
            | attacks::rook(us.king, them.all) & (them.men(Role::Rook) | queens);
        for pinner in pinners {
            let pinned = attacks::between(us.king, pinner) & us.all;
            if !pinned.several()
                && let Some(role) = Role::ALL.iter().position(|&role| (us.men(role) & pinned).any())
            {
                let at = |squares: Bitboard| usize::from((squares & pinned).any());
                self.note(PIN, [role, at(us.reach(Role::Pawn)), at(them.twice)]);
            }
        }
    }

    #[inline(always)]
    fn pressure(&mut self) {
        let Survey { us, them, occupied, .. } = *self;
        let far_half = Bitboard(us.side.pick(u64::MAX << 32, u64::MAX >> 32));
        let held = us.once & far_half & !them.reach(Role::Pawn) & (!them.once | us.twice);
        let at_queen = them.men(Role::Queen).first().map_or(Bitboard::EMPTY, |queen| {
            let sliding = attacks::bishop(queen, occupied) & us.reach(Role::Bishop)
                | attacks::rook(queen, occupied) & us.reach(Role::Rook);
            attacks::knight(queen) & us.reach(Role::Knight) | sliding & us.twice
        });
        let safe = !us.all & !them.reach(Role::Pawn) & !them.twice;
        let loose = them.all & us.once & !them.once;
        self.note(PRESSURE, [held.count() / 2, (at_queen & safe).count(), loose.count()]);
    }

    #[inline(always)]
    fn balance(&mut self) {
        let Survey { us, them, .. } = *self;
        let count = |role| us.men(role).count();
        let (ours, theirs) = (us.men(Role::Bishop), them.men(Role::Bishop));
        let has = |bishops: Bitboard, shade| (bishops & shade).any();
        let are_opposite = (has(ours, Bitboard::DARK) != has(theirs, Bitboard::DARK))
            & (has(ours, Bitboard::LIGHT) != has(theirs, Bitboard::LIGHT))
            & ours.any()
            & theirs.any();
        let minors = count(Role::Knight) + count(Role::Bishop);
        let majors = [count(Role::Rook), count(Role::Queen)];
        self.note(BALANCE, [count(Role::Pawn), minors, majors[0], majors[1], are_opposite.into()]);
    }
}

#[inline(always)]
fn from_edge(file: File) -> usize {
    file.index().min(7 - file.index())
}

#[inline(always)]
fn whole_files(squares: Bitboard) -> Bitboard {
    let Bitboard(mut files) = squares;
    for step in [8, 16, 32] {
        files |= files.rotate_left(step);
    }
    Bitboard(files)
}
