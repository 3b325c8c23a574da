//! The arithmetic on rows. Sums of rows are plain loops, which the compiler turns into the vector
//! instructions of whatever function they are inlined in. Only the output has twins.

#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
pub(super) mod arm;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
pub(super) mod x86;

use super::HIDDEN_ONE;
use super::network::Related;

pub(super) const LANES: usize = 32;

/// A cache line of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Block(pub [i16; LANES]);

impl Block {
    pub(super) const ZERO: Block = Block([0; LANES]);

    // A checked network cannot wrap in the end, but may on the way, when a row is added before
    // another is taken away.
    #[inline(always)]
    fn plus(mut self, other: &Block) -> Block {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn saturating_plus(mut self, other: &Block) -> Block {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].saturating_add(other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn minus(mut self, other: &Block) -> Block {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_sub(other.0[lane]);
        }
        self
    }
}

#[inline(always)]
pub(super) fn add(sums: &mut [Block], row: &[Block]) {
    for (sum, weights) in sums.iter_mut().zip(row) {
        *sum = sum.plus(weights);
    }
}

#[inline(always)]
pub(super) fn subtract(sums: &mut [Block], row: &[Block]) {
    for (sum, weights) in sums.iter_mut().zip(row) {
        *sum = sum.minus(weights);
    }
}

/// Adds up the `chosen` rows, and then the first of each side's `sums`. The rows may be so many that
/// a total must stop at its limit.
#[inline(always)]
pub(super) fn relate(sums: [&[Block]; 2], rows: &[Related], chosen: &[u16]) -> Related {
    let mut totals: Related = [[Block::ZERO; _]; 2];
    for &row in chosen {
        let row = rows[usize::from(row)].as_flattened();
        for (total, weights) in totals.as_flattened_mut().iter_mut().zip(row) {
            *total = total.saturating_plus(weights);
        }
    }
    for (totals, sums) in totals.iter_mut().zip(sums) {
        for (index, total) in totals.iter_mut().enumerate() {
            *total = total.saturating_plus(&sums[index]);
        }
    }
    totals
}

/// Writes `before` plus and minus some rows to `after`, in one pass.
#[inline(always)]
pub(super) fn update<const ADDED: usize, const REMOVED: usize>(
    after: &mut [Block],
    before: &[Block],
    added: [&[Block]; ADDED],
    removed: [&[Block]; REMOVED],
) {
    for (index, (after, &before)) in after.iter_mut().zip(before).enumerate() {
        let mut sum = before;
        for row in added {
            sum = sum.plus(&row[index]);
        }
        for row in removed {
            sum = sum.minus(&row[index]);
        }
        *after = sum;
    }
}

/// Clamps each of both sides' sums to 0..1, squares it, weights it, and adds them all up.
pub(super) fn output(sums: [&[Block]; 2], weights: [&[Block]; 2]) -> i64 {
    let blocks = sums.into_iter().zip(weights).flat_map(|(sums, weights)| sums.iter().zip(weights));
    blocks.map(|(sums, weights)| i64::from(block_output(sums, weights))).sum()
}

fn block_output(sums: &Block, weights: &Block) -> i32 {
    let terms = sums.0.iter().zip(weights.0).map(|(&sum, weight)| {
        let neuron = sum.clamp(0, HIDDEN_ONE);
        i32::from(neuron * weight) * i32::from(neuron)
    });
    terms.sum()
}
