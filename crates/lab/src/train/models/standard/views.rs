//! The inputs of many samples, in the order that the processor works through fastest.

use tabiya_nnue::standard::{KingBuckets, View, bucket};
use tabiya_rules::{Role, Square};

use crate::data::Sample;

/// The biases and 32 pieces.
const MOST_ROWS: usize = 33;

/// A sample as one of its sides sees it.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    /// The sample's place among the others.
    pub sample: u32,
    /// Its row of output weights: two for each output, the mover's first.
    pub output: u8,
    first_row: u32,
    row_count: u8,
}

impl Seen {
    /// 0 for the mover, and 1 for the other side.
    #[inline(always)]
    pub(super) fn side(&self) -> usize {
        usize::from(self.output % 2)
    }
}

/// Views with the same king bucket lie together, so that they find their rows in the cache. Among
/// them, so do views with as many pieces, which makes the loops over their rows predictable.
#[derive(Clone, Default)]
pub(super) struct Views {
    pub all: Vec<Seen>,
    rows: Vec<u16>,
}

impl Views {
    #[inline(always)]
    pub(super) fn of(samples: &[Sample], buckets: KingBuckets) -> Views {
        let mut groups = vec![Views::default(); buckets.count() * MOST_ROWS];
        for (index, sample) in (0..).zip(samples) {
            let (views, count) = (both_views(sample, buckets), sample.piece_count());
            let mut rows = [[buckets.rows() as u16; MOST_ROWS]; 2];
            for (place, (square, piece)) in (1..MOST_ROWS).zip(sample.pieces()) {
                for side in 0..2 {
                    rows[side][place] = views[side].feature(piece, square) as u16;
                }
            }
            for side in 0..2 {
                let group = &mut groups[views[side].zone() * MOST_ROWS + count];
                let (output, row_count) = ((2 * bucket(count) + side) as u8, count as u8 + 1);
                group.all.push(Seen { sample: index, output, first_row: 0, row_count });
                group.rows.extend(&rows[side][..=count]);
            }
        }
        let mut views = Views::default();
        for group in groups {
            let mut first_row = views.rows.len() as u32;
            for seen in group.all {
                views.all.push(Seen { first_row, ..seen });
                first_row += u32::from(seen.row_count);
            }
            views.rows.extend(group.rows);
        }
        views
    }

    /// The row of biases, and one for each piece.
    #[inline(always)]
    pub(super) fn rows(&self, seen: &Seen) -> &[u16] {
        &self.rows[seen.first_row as usize..][..seen.row_count.into()]
    }
}

/// The mover's, and the other side's.
#[inline(always)]
fn both_views(sample: &Sample, buckets: KingBuckets) -> [View; 2] {
    let mut kings = [Square::A1; 2];
    for (square, piece) in sample.pieces() {
        let king = &mut kings[piece.color.index()];
        *king = if piece.role == Role::King { square } else { *king };
    }
    [sample.turn(), !sample.turn()].map(|side| View::new(side, kings[side.index()], buckets))
}
