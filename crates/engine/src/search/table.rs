//! The transposition table: what is known about positions already searched, shared by all threads.
//!
//! There are no locks. Two threads can tear an entry, and two positions can share a 16-bit tag, so
//! a stored move is checked before it is played; a rare wrong score does no harm.

use std::sync::atomic::{AtomicU16, AtomicU64, Ordering::Relaxed};

use tabiya_nnue::prefetch;
use tabiya_rules::Move;

use super::value::is_mate;

const SLOTS: usize = 3;
const AGES: u8 = 32;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Only the static evaluation is known.
    None,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub mv: Option<Move>,
    pub score: i32,
    /// The uncorrected evaluation, kept to save asking again.
    pub raw_eval: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal variation.
    pub was_principal: bool,
}

impl Entry {
    pub fn is_lower_bound(&self) -> bool {
        matches!(self.bound, Bound::Lower | Bound::Exact)
    }

    /// Whether the true score is known to lie on the same side of `threshold` as the stored one.
    pub fn decides(&self, threshold: i32) -> bool {
        let needed = if self.score >= threshold { Bound::Lower } else { Bound::Upper };
        self.bound == needed || self.bound == Bound::Exact
    }

    // From the lowest bit: move 16, score 16, evaluation 16, depth + 1 8, bound 2, principal 1, age 5.
    fn pack(self, age: u8) -> u64 {
        u64::from(self.mv.map_or(0, Move::bits))
            | u64::from(self.score as u16) << 16
            | u64::from(self.raw_eval as u16) << 32
            | u64::from((self.depth + 1) as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_principal) << 58
            | u64::from(age) << 59
    }

    fn unpack(bits: u64) -> Entry {
        Entry {
            mv: Move::from_bits(bits as u16),
            score: ((bits >> 16) as i16).into(),
            raw_eval: ((bits >> 32) as i16).into(),
            depth: i32::from((bits >> 48) as u8) - 1,
            bound: [Bound::None, Bound::Upper, Bound::Lower, Bound::Exact]
                [(bits >> 56) as usize & 3],
            was_principal: bits >> 58 & 1 == 1,
        }
    }
}

/// Half a cache line.
#[derive(Default)]
#[repr(align(32))]
struct Cluster {
    entries: [AtomicU64; SLOTS],
    tags: [AtomicU16; SLOTS],
}

impl Cluster {
    fn slot_of(&self, key: u64) -> Option<usize> {
        self.tags.iter().position(|tag| tag.load(Relaxed) == key as u16)
    }
}

pub struct Table {
    /// Never empty.
    clusters: Vec<Cluster>,
    age: u8,
}

impl Default for Table {
    fn default() -> Table {
        Table { clusters: vec![Cluster::default()], age: 0 }
    }
}

impl Table {
    pub fn with_megabytes(megabytes: usize) -> Option<Table> {
        let count = (megabytes.checked_mul(1 << 20)? / size_of::<Cluster>()).max(1);
        let mut clusters = Vec::new();
        clusters.try_reserve_exact(count).ok()?;
        clusters.resize_with(count, Cluster::default);
        Some(Table { clusters, age: 0 })
    }

    pub fn clear(&mut self) {
        self.clusters.fill_with(Cluster::default);
        self.age = 0;
    }

    /// Makes the entries of earlier searches the first to be replaced.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let cluster = self.cluster(key);
        let bits = cluster.entries[cluster.slot_of(key)?].load(Relaxed);
        let entry = Entry::unpack(bits);
        (bits != 0).then(|| Entry { score: shift_mate(entry.score, -(ply as i32)), ..entry })
    }

    #[inline]
    pub fn put(&self, key: u64, ply: usize, mut entry: Entry) {
        let cluster = self.cluster(key);
        let same_position = cluster.slot_of(key);
        let slot = same_position.unwrap_or_else(|| self.least_useful(cluster));
        if same_position.is_some() {
            let bits = cluster.entries[slot].load(Relaxed);
            let old = Entry::unpack(bits);
            let slack = 4 + 2 * i32::from(entry.was_principal);
            let is_much_shallower = entry.depth + slack <= old.depth;
            if is_much_shallower && entry.bound != Bound::Exact && self.searches_since(bits) == 0 {
                return;
            }
            entry.mv = entry.mv.or(old.mv);
        }
        entry.score = shift_mate(entry.score, ply as i32);
        cluster.entries[slot].store(entry.pack(self.age), Relaxed);
        cluster.tags[slot].store(key as u16, Relaxed);
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.cluster(key));
    }

    /// The thousandths of a sample that this search has filled.
    pub fn fullness(&self) -> usize {
        let sample = self.clusters.iter().flat_map(|cluster| &cluster.entries).take(1000);
        let entries = sample.map(|entry| entry.load(Relaxed));
        entries.filter(|&bits| bits != 0 && self.searches_since(bits) == 0).count()
    }

    #[inline]
    fn cluster(&self, key: u64) -> &Cluster {
        &self.clusters[((u128::from(key) * self.clusters.len() as u128) >> 64) as usize]
    }

    fn least_useful(&self, cluster: &Cluster) -> usize {
        let usefulness = |&slot: &usize| match cluster.entries[slot].load(Relaxed) {
            0 => i32::MIN,
            bits => Entry::unpack(bits).depth - 4 * self.searches_since(bits),
        };
        (0..SLOTS).min_by_key(usefulness).unwrap_or(0)
    }

    fn searches_since(&self, bits: u64) -> i32 {
        (self.age.wrapping_sub((bits >> 59) as u8) % AGES).into()
    }
}

/// The search counts a mate from the root, but the table from the position, which other lines reach.
fn shift_mate(score: i32, plies: i32) -> i32 {
    if is_mate(score) { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use tabiya_rules::Square;

    use super::*;
    use crate::search::value::mated_at;

    fn entry(score: i32, depth: i32) -> Entry {
        let mv = Some(Move::plain(Square::E2, Square::E4));
        Entry { mv, score, raw_eval: -77, depth, bound: Bound::Lower, was_principal: true }
    }

    #[test]
    fn an_entry_comes_back_whole_and_only_for_its_key() {
        let table = Table::default();
        table.put(7, 3, entry(-250, 9));
        assert_eq!(table.get(7, 5), Some(entry(-250, 9)));
        assert_eq!(table.get(8, 5), None);
        assert_eq!(table.get(0, 5), None);
    }

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let table = Table::default();
        table.put(7, 3, entry(mated_at(7), 9));
        assert_eq!(table.get(7, 10).unwrap().score, mated_at(14));
    }

    #[test]
    fn a_full_cluster_gives_up_its_shallowest_entry() {
        let table = Table::default();
        for (key, depth) in [(1, 9), (2, 3), (3, 12), (4, 1)] {
            table.put(key, 0, entry(0, depth));
        }
        assert_eq!([1, 2, 3, 4].map(|key| table.get(key, 0).is_some()), [true, false, true, true]);
    }
}
