//! One side's men, and the squares that they attack.

use arrayvec::ArrayVec;
use tabiya_rules::{Bitboard, Color, Role, Square, attacks};

/// Knights, bishops, rooks and queens.
const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

pub(super) struct Army {
    pub side: Color,
    pub all: Bitboard,
    pub king: Square,
    men: [Bitboard; 6],
    reach: [Bitboard; 6],
    /// Squares that are attacked at least once, and at least twice.
    pub once: Bitboard,
    pub twice: Bitboard,
    /// Each with its square and the squares that it attacks.
    pub officers: ArrayVec<(Role, Square, Bitboard), 32>,
}

impl Army {
    /// `men` are by role. Nothing is attacked until [`Army::aim`].
    #[inline(always)]
    pub(super) fn new(side: Color, men: [Bitboard; 6]) -> Army {
        Army {
            side,
            all: men.iter().fold(Bitboard::EMPTY, |all, &some| all | some),
            king: men[Role::King.index()].first().unwrap_or(Square::A1),
            men,
            reach: [Bitboard::EMPTY; 6],
            once: Bitboard::EMPTY,
            twice: Bitboard::EMPTY,
            officers: ArrayVec::new(),
        }
    }

    /// Bishops and rooks see through the pieces that they back up.
    #[inline(always)]
    pub(super) fn aim(&mut self, occupied: Bitboard) {
        let ahead = self.men(Role::Pawn).forward(self.side);
        self.add(Role::Pawn, ahead.west());
        self.add(Role::Pawn, ahead.east());
        self.add(Role::King, attacks::king(self.king));
        let [knight, bishop, rook, queen] = OFFICERS;
        let past_queens = occupied ^ self.men(queen);
        let past_rooks = past_queens ^ self.men(rook);
        for from in self.men(knight) {
            self.add_officer(knight, from, attacks::knight(from));
        }
        for from in self.men(bishop) {
            self.add_officer(bishop, from, attacks::bishop(from, past_queens));
        }
        for from in self.men(rook) {
            self.add_officer(rook, from, attacks::rook(from, past_rooks));
        }
        for from in self.men(queen) {
            self.add_officer(queen, from, attacks::queen(from, occupied));
        }
    }

    #[inline(always)]
    fn add_officer(&mut self, role: Role, from: Square, reach: Bitboard) {
        self.add(role, reach);
        self.officers.push((role, from, reach));
    }

    #[inline(always)]
    fn add(&mut self, role: Role, reach: Bitboard) {
        self.twice |= self.once & reach;
        self.once |= reach;
        self.reach[role.index()] |= reach;
    }

    #[inline(always)]
    pub(super) fn men(&self, role: Role) -> Bitboard {
        self.men[role.index()]
    }

    #[inline(always)]
    pub(super) fn reach(&self, role: Role) -> Bitboard {
        self.reach[role.index()]
    }

    /// Where a man of ours would be taken for nothing, if it were one of our attackers there.
    #[inline(always)]
    pub(super) fn outnumbered_by(&self, enemy: &Army) -> Bitboard {
        enemy.once & !self.twice
    }

    /// How far `square` is from this side's end of the board, from 0 to 7.
    #[inline(always)]
    pub(super) fn rank(&self, square: Square) -> usize {
        square.relative_to(self.side).rank().index()
    }

    /// The squares in front of the pawns, on their own files.
    #[inline(always)]
    pub(super) fn pawn_paths(&self) -> Bitboard {
        let Bitboard(mut path) = self.men(Role::Pawn).forward(self.side);
        for step in [8, 16, 32] {
            path |= self.side.pick(path << step, path >> step);
        }
        Bitboard(path)
    }
}
