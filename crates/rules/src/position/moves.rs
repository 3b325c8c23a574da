use std::fmt;
use std::num::NonZeroU16;

use super::CastlingSide;
use crate::{Role, Square, Uci};

/// A move in two bytes; `Option<Move>` is no bigger.
///
/// Castling is held as the king moving onto its own rook, which is unambiguous in Chess960 too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(NonZeroU16);

// Bits 0 to 5 are the origin, 6 to 11 the target, 12 to 14 the kind; bit 15 is always set.
const PRESENT: NonZeroU16 = NonZeroU16::new(1 << 15).expect("not zero");
const PLAIN: u16 = 0;
// Kinds 1 to 4 are promotions, numbered as the roles are.
const EN_PASSANT: u16 = 5;
const CASTLE: u16 = 6;

impl Move {
    /// Any move or capture but castling, en passant and promotion.
    #[inline]
    pub fn plain(from: Square, to: Square) -> Move {
        Move::pack(from, to, PLAIN)
    }

    /// `role` must be one of [`Role::PROMOTIONS`].
    #[inline]
    pub(crate) fn promoting(from: Square, to: Square, role: Role) -> Move {
        Move::pack(from, to, role as u16)
    }

    #[inline]
    pub(crate) fn en_passant(from: Square, to: Square) -> Move {
        Move::pack(from, to, EN_PASSANT)
    }

    #[inline]
    pub(crate) fn castle(king: Square, rook: Square) -> Move {
        Move::pack(king, rook, CASTLE)
    }

    /// Where the piece stands.
    #[inline]
    pub fn from(self) -> Square {
        Square::wrapping(self.bits().into())
    }

    /// The target square; for castling, the rook's square.
    #[inline]
    pub fn to(self) -> Square {
        Square::wrapping((self.bits() >> 6).into())
    }

    /// Where the piece ends up: the same as [`Move::to`], but for castling.
    #[inline]
    pub fn landing(self) -> Square {
        self.castling_side().map_or(self.to(), |side| side.king_to(self.from().rank()))
    }

    /// What a pawn becomes.
    #[inline]
    pub fn promotion(self) -> Option<Role> {
        (PLAIN + 1..EN_PASSANT).contains(&self.kind()).then(|| Role::ALL[usize::from(self.kind())])
    }

    /// Whether a pawn captures en passant.
    #[inline]
    pub fn is_en_passant(self) -> bool {
        self.kind() == EN_PASSANT
    }

    /// The side on which the king castles, if it does.
    #[inline]
    pub fn castling_side(self) -> Option<CastlingSide> {
        (self.kind() == CASTLE).then(|| CastlingSide::of(self.from(), self.to()))
    }

    /// The move as a number, never 0. Another version may give another, so store UCI instead.
    #[inline]
    pub fn bits(self) -> u16 {
        self.0.get()
    }

    /// The reverse of [`Move::bits`]. The move need not be legal anywhere.
    #[inline]
    pub fn from_bits(bits: u16) -> Option<Move> {
        let mv = Move(PRESENT | bits);
        (mv.bits() == bits && mv.kind() <= CASTLE).then_some(mv)
    }

    #[inline]
    fn pack(from: Square, to: Square, kind: u16) -> Move {
        Move(PRESENT | from.index() as u16 | (to.index() as u16) << 6 | kind << 12)
    }

    #[inline]
    fn kind(self) -> u16 {
        self.bits() >> 12 & 7
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Uci { from: self.from(), to: self.to(), promotion: self.promotion() })
    }
}
