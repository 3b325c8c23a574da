//! What the network is told about a position. The trainer uses the same definitions.

use tabiya_rules::{Color, Piece, Square};

/// Twelve kinds of piece on 64 squares.
pub const FEATURES: usize = 768;
/// The number of outputs, of which a position uses one.
pub const BUCKETS: usize = 8;

/// The output for a position with this many pieces, kings included.
#[inline]
pub fn bucket(pieces: usize) -> usize {
    (pieces.saturating_sub(2) / 4).min(BUCKETS - 1)
}

/// The board as one side sees it: turned so that it plays upwards, and mirrored so that its king
/// is on the files a to d. What is learned for one colour or wing then holds for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    side: Color,
    flip: u8,
}

impl View {
    #[inline]
    pub fn new(side: Color, king: Square) -> View {
        let mirror = if king.file().index() < 4 { 0 } else { 7 };
        View { side, flip: side.pick(0, 56) | mirror }
    }

    /// The input that is 1 when `piece` stands on `square`.
    #[inline]
    pub fn feature(self, piece: Piece, square: Square) -> usize {
        let kind = usize::from(piece.color != self.side) * 6 + piece.role.index();
        kind * 64 + (square.index() ^ usize::from(self.flip))
    }
}
