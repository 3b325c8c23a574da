//! Which table a placement is in, and where.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use tabiya_rules::{Bitboard, Color, Role, Square, attacks};

use super::MOST_MEN;
use super::placement::{Man, Placement};

/// The ways of being one of a table's two further men: absent, one of eight pieces, or a pawn of
/// either colour on one of 48 squares.
const KINDS: usize = 1 + 8 + 2 * 48;

/// A reflection of the board, as the bits that it inverts in a square's number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flip(usize);

impl Flip {
    const NONE: Flip = Flip(0);
    const FILES: Flip = Flip(7);
    const RANKS: Flip = Flip(56);

    /// The one that brings `square` into the corner from a1 to d4.
    fn into_corner(square: Square) -> Flip {
        let (is_right, is_upper) = (square.file().index() / 4, square.rank().index() / 4);
        Flip((is_right * Flip::FILES.0) | (is_upper * Flip::RANKS.0))
    }

    pub fn square(self, square: Square) -> Square {
        square_numbered(square.index() ^ self.0)
    }

    pub fn squares(self, Bitboard(set): Bitboard) -> Bitboard {
        Bitboard(match self {
            Flip::NONE => set,
            Flip::FILES => set.reverse_bits().swap_bytes(),
            Flip::RANKS => set.swap_bytes(),
            _ => set.reverse_bits(),
        })
    }
}

/// A placement's number in its table, and how the board was flipped to get there.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: usize,
    pub flip: Flip,
}

/// The positions that pieces can reach without a capture or a pawn move: certain men, with the
/// pawns on certain squares.
///
/// A placement's number has six bits for the square of each piece, and above them the white
/// king's square. Without pawns, the board is flipped until that king is one of 16 in a corner.
#[derive(Clone)]
pub struct Ending {
    /// The pawns come first, and the pieces' squares mean nothing.
    men: ArrayVec<Man, { MOST_MEN - 2 }>,
    pawns: usize,
}

impl Ending {
    pub const COUNT: usize = KINDS * KINDS;

    pub fn locate(placement: &Placement) -> (Ending, Place) {
        let flipped = |flip| (Ending::of(placement, flip), flip);
        let (ending, flip) = if placement.others().iter().any(is_pawn) {
            let (plain, mirrored) = (flipped(Flip::NONE), flipped(Flip::FILES));
            if plain.0.number() <= mirrored.0.number() { plain } else { mirrored }
        } else {
            flipped(Flip::into_corner(placement.king()))
        };
        let pieces = ending.men[ending.pawns..].iter().rev();
        let king = ending.king_digit(flip.square(placement.king()));
        let index = pieces.fold(king, |index, man| index << 6 | man.square.index());
        (ending, Place { index, flip })
    }

    fn of(placement: &Placement, flip: Flip) -> Ending {
        let flipped = |man: &Man| Man { square: flip.square(man.square), ..*man };
        let mut men: ArrayVec<_, _> = placement.others().iter().map(flipped).collect();
        men.sort_unstable_by_key(|man| Reverse(kind(man)));
        Ending { pawns: men.iter().filter(|man| is_pawn(man)).count(), men }
    }

    /// Below [`Ending::COUNT`], and different for each ending.
    pub fn number(&self) -> usize {
        self.men.iter().fold(0, |number, man| number * KINDS + kind(man))
    }

    pub fn has_most_men(&self) -> bool {
        self.men.is_full()
    }

    /// How many placements there are, impossible ones included.
    pub fn size(&self) -> usize {
        (if self.pawns == 0 { 16 } else { 64 }) << self.piece_bits()
    }

    pub fn placement(&self, index: usize) -> Placement {
        let king = Man { piece: Role::King.of(Color::White), square: self.king(index) };
        let mut men: ArrayVec<_, _> = [king].into_iter().chain(self.men.iter().copied()).collect();
        for (digit, man) in men[1 + self.pawns..].iter_mut().enumerate() {
            man.square = square_numbered(index >> (6 * digit));
        }
        Placement(men)
    }

    /// Visits each placement that a move of `side` leads to without leaving the table, with the
    /// squares that the move passes over. Such moves can be undone, so they also lead back.
    #[inline]
    pub fn for_each_step(&self, index: usize, side: Color, mut visit: impl FnMut(Place, Bitboard)) {
        let placement = self.placement(index);
        let occupied = placement.occupied();
        for (digit, man) in placement.others()[self.pawns..].iter().enumerate() {
            if man.piece.color == side {
                for to in attacks::of(man.piece, man.square, occupied) & !occupied {
                    let index = index ^ (man.square.index() ^ to.index()) << (6 * digit);
                    visit(Place { index, flip: Flip::NONE }, attacks::between(man.square, to));
                }
            }
        }
        if side == Color::White {
            for to in attacks::king(placement.king()) & !occupied {
                visit(self.with_king(index, to), Bitboard::EMPTY);
            }
        }
    }

    #[inline]
    fn with_king(&self, index: usize, king: Square) -> Place {
        let flip = if self.pawns == 0 { Flip::into_corner(king) } else { Flip::NONE };
        let pieces = (index ^ flip.0 ^ flip.0 << 6) & ((1 << self.piece_bits()) - 1);
        Place { index: self.king_digit(flip.square(king)) << self.piece_bits() | pieces, flip }
    }

    fn piece_bits(&self) -> usize {
        6 * (self.men.len() - self.pawns)
    }

    fn king_digit(&self, king: Square) -> usize {
        if self.pawns == 0 { 4 * king.rank().index() + king.file().index() } else { king.index() }
    }

    fn king(&self, index: usize) -> Square {
        let digit = index >> self.piece_bits();
        square_numbered(if self.pawns == 0 { digit / 4 * 8 + digit % 4 } else { digit })
    }
}

fn kind(man: &Man) -> usize {
    let color = man.piece.color.index();
    if is_pawn(man) {
        1 + 48 * color + man.square.index()
    } else {
        4 * color + man.piece.role.index()
    }
}

fn is_pawn(man: &Man) -> bool {
    man.piece.role == Role::Pawn
}

/// By the lowest six bits.
#[inline]
fn square_numbered(number: usize) -> Square {
    Square::from_index(number % 64).unwrap_or(Square::A1)
}
