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

/// Into how many zones the board is cut for a side's own king. Each zone has its own rows for all
/// the features, so that a piece can be worth more when the king stands here than there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KingBuckets {
    One = 1,
    Four = 4,
    Eight = 8,
}

impl KingBuckets {
    pub fn new(count: usize) -> Option<KingBuckets> {
        [KingBuckets::One, KingBuckets::Four, KingBuckets::Eight]
            .into_iter()
            .find(|it| it.count() == count)
    }

    pub fn count(self) -> usize {
        self as usize
    }

    /// The rows of the hidden layer, without that of its biases.
    pub fn rows(self) -> usize {
        self.count() * FEATURES
    }

    /// For a king on files a to d. Network files rely on these zones.
    #[inline]
    fn zone(self, file: usize, rank: usize) -> usize {
        match (self, rank) {
            (KingBuckets::One, _) => 0,
            (KingBuckets::Four, 0) => file / 2,
            (KingBuckets::Four, _) => (rank + 1).min(3),
            (KingBuckets::Eight, 0) => file,
            (KingBuckets::Eight, 1) => 4 + file / 2,
            (KingBuckets::Eight, _) => 6 + rank / 4,
        }
    }
}

/// The board as one side sees it: turned so that it plays upwards, and mirrored so that its king
/// is on the files a to d. What is learned for one colour or wing then holds for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    side: Color,
    flip: u8,
    zone: u8,
}

impl View {
    #[inline]
    pub fn new(side: Color, king: Square, buckets: KingBuckets) -> View {
        let flip = side.pick(0, 56) | if king.file().index() < 4 { 0 } else { 7 };
        let seen = king.index() ^ usize::from(flip);
        View { side, flip, zone: buckets.zone(seen % 8, seen / 8) as u8 }
    }

    /// The input that is 1 when `piece` stands on `square`.
    #[inline]
    pub fn feature(self, piece: Piece, square: Square) -> usize {
        let kind = usize::from(piece.color != self.side) * 6 + piece.role.index();
        usize::from(self.zone) * FEATURES + kind * 64 + (square.index() ^ usize::from(self.flip))
    }

    /// The king bucket.
    #[inline]
    pub fn zone(self) -> usize {
        self.zone.into()
    }

    /// Different for each view, and below four times the number of king buckets.
    #[inline]
    pub(super) fn number(self) -> usize {
        4 * usize::from(self.zone) + 2 * self.side.index() + usize::from(self.flip & 1)
    }
}
