//! The relations' part in both passes. It takes all the samples in a go of its own, so that its rows
//! have the cache to themselves.

use tabiya_nnue::standard::{RELATED, find_relations};
use tabiya_rules::Bitboard;

use super::passes::spread;
use super::views::Seen;
use crate::data::Sample;

/// Something for each of the first neurons: the mover's, and the other side's.
type Row<T> = [[T; RELATED]; 2];

/// The relations of many samples.
pub(super) struct Related {
    all: Vec<u16>,
    /// For each sample, where its relations end.
    ends: Vec<usize>,
    sums: Vec<Row<i16>>,
}

impl Related {
    /// Sums each sample's rows, exactly as the engine does.
    #[inline(always)]
    pub(super) fn of(samples: &[Sample], weights: &[i16]) -> Related {
        let (mut all, mut ends) = (Vec::new(), Vec::with_capacity(samples.len()));
        for sample in samples {
            let mut men = [[Bitboard::EMPTY; 6]; 2];
            for (square, piece) in sample.pieces() {
                men[piece.color.index()][piece.role.index()] |= square;
            }
            find_relations(men, sample.turn(), |relation| all.push(relation));
            ends.push(all.len());
        }
        let mut related = Related { all, ends, sums: Vec::with_capacity(samples.len()) };
        let rows = weights.as_chunks::<{ 2 * RELATED }>().0;
        for sample in 0..samples.len() {
            let mut sums = [0i16; 2 * RELATED];
            for &row in related.of_sample(sample) {
                let row = &rows[usize::from(row)];
                for lane in 0..2 * RELATED {
                    sums[lane] = sums[lane].saturating_add(row[lane]);
                }
            }
            related.sums.extend_from_slice(sums.as_chunks().0.as_chunks().0);
        }
        related
    }

    #[inline(always)]
    fn of_sample(&self, sample: usize) -> &[u16] {
        &self.all[sample.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[sample]]
    }

    /// Adds to the first of a view's `sums`.
    #[inline(always)]
    pub(super) fn add_to(&self, seen: &Seen, sums: &mut [i16]) {
        let related = self.sums[seen.sample as usize][seen.side()];
        for (sum, related) in sums.iter_mut().zip(related) {
            *sum = sum.saturating_add(related);
        }
    }

    #[inline(always)]
    pub(super) fn pass_back(&self, slopes: &FirstSlopes, gradient: &mut [f32]) {
        let rows = gradient.as_chunks_mut::<{ 2 * RELATED }>().0;
        let both_sides = slopes.rows.as_flattened().as_flattened().as_chunks().0;
        for (sample, place) in slopes.places.iter().enumerate() {
            if let Some(place) = place {
                spread(&both_sides[*place as usize], rows, self.of_sample(sample));
            }
        }
    }
}

/// The slopes of the first neurons' sums, in the samples that have any.
pub(super) struct FirstSlopes {
    /// For each sample, its place among the rows.
    places: Vec<Option<u32>>,
    rows: Vec<Row<f32>>,
}

impl FirstSlopes {
    #[inline(always)]
    pub(super) fn new(sample_slopes: &[f32]) -> FirstSlopes {
        let mut free = 0..;
        let place = |&slope: &f32| if slope == 0.0 { None } else { free.next() };
        let places = sample_slopes.iter().map(place).collect();
        FirstSlopes { places, rows: vec![[[0.0; RELATED]; 2]; free.start as usize] }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, seen: &Seen, slopes: &[f32; RELATED]) {
        if let Some(place) = self.places[seen.sample as usize] {
            self.rows[place as usize][seen.side()] = *slopes;
        }
    }
}
