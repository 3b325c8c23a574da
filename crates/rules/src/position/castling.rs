use super::{Move, Position};
use crate::{Bitboard, Color, File, Rank, Square, attacks};

/// The two ways to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastlingSide {
    /// `O-O`, with the rook on the king's h-file side.
    King,
    /// `O-O-O`, with the rook on the king's a-file side.
    Queen,
}

impl CastlingSide {
    /// Both, in the order of a FEN.
    pub const ALL: [CastlingSide; 2] = [CastlingSide::King, CastlingSide::Queen];

    /// Where the king lands on its back rank.
    #[inline]
    pub fn king_to(self, rank: Rank) -> Square {
        Square::new(if self == CastlingSide::King { File::G } else { File::C }, rank)
    }

    /// Where the rook lands on its back rank.
    #[inline]
    pub fn rook_to(self, rank: Rank) -> Square {
        Square::new(if self == CastlingSide::King { File::F } else { File::D }, rank)
    }

    #[inline]
    pub(crate) fn of(king: Square, rook: Square) -> CastlingSide {
        if rook > king { CastlingSide::King } else { CastlingSide::Queen }
    }

    /// Of the `rooks` on this side of the king and on its rank, the one nearest to the corner.
    #[inline]
    pub(crate) fn outermost(self, king: Square, rooks: Bitboard) -> Option<Square> {
        let rooks = rooks & Bitboard::rank(king.rank());
        match self {
            CastlingSide::King => rooks.last().filter(|&rook| rook > king),
            CastlingSide::Queen => rooks.first().filter(|&rook| rook < king),
        }
    }
}

/// The squares that matter to one castling move.
pub(crate) struct CastlingPath {
    /// Must be empty: all that king and rook cross or land on, but for their own squares.
    pub clear: Bitboard,
    /// Must not be attacked: all that the king crosses or lands on.
    pub safe: Bitboard,
}

impl CastlingPath {
    #[inline]
    pub fn new(king: Square, rook: Square) -> CastlingPath {
        let side = CastlingSide::of(king, rook);
        let (king_to, rook_to) = (side.king_to(king.rank()), side.rook_to(king.rank()));
        let safe = attacks::between(king, king_to) | king_to;
        let crossed = safe | attacks::between(rook, rook_to) | rook_to;
        CastlingPath { clear: crossed & !(king.bitboard() | rook), safe }
    }
}

impl Position {
    /// The rook with which `color` still has the right to castle on `side`.
    #[inline]
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        side.outermost(self.king(color), self.castling_rooks & self.board.by_color(color))
    }

    /// The castling move on `side`, if it is legal now.
    #[inline]
    pub fn castling_move(&self, side: CastlingSide) -> Option<Move> {
        let (king, rook) = (self.king(self.turn), self.castling_rook(self.turn, side)?);
        (!self.is_check() && self.castling_path_is_open(self.turn, king, rook))
            .then(|| Move::castle(king, rook))
    }

    #[inline(always)]
    pub(super) fn castling_path_is_open(&self, us: Color, king: Square, rook: Square) -> bool {
        let path = CastlingPath::new(king, rook);
        // In Chess960 the rook may be all that shields the king's landing square.
        (path.clear & self.board.occupied()).is_empty()
            && self.safe_for_king(us, path.safe, rook.bitboard()) == path.safe
    }
}
