//! Arithmetic on rows, as plain loops that the compiler turns into vector instructions. The order
//! of every sum is fixed, so results are the same on every processor.

const LANES: usize = 16;

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N]) {
    for lane in 0..N {
        sums[lane] += row[lane];
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, row: &[f32; N]) {
    for lane in 0..N {
        sums[lane] += factor * row[lane];
    }
}

/// `start` plus the rows of `table` that `facts` name.
#[inline(always)]
pub fn add_rows<const N: usize>(start: &[f32; N], table: &[[f32; N]], facts: &[u16]) -> [f32; N] {
    let mut sums = *start;
    for &fact in facts {
        add(&mut sums, &table[usize::from(fact)]);
    }
    sums
}

/// The places of the values that are not 0. A loop over them does half the work, and keeps the
/// compiler from making vectors across the rows in place of along them, which is far slower.
#[inline(always)]
pub fn active<const N: usize>(values: &[f32; N]) -> Active {
    const { assert!(N <= 256) };
    let mut masks = [0; 4];
    for (mask, values) in masks.iter_mut().zip(values.chunks(64)) {
        for (at, &value) in values.iter().enumerate() {
            *mask |= u64::from(value != 0.0) << at;
        }
    }
    Active { masks, current: masks[0], chunk: 0, chunks: N.div_ceil(64) }
}

pub struct Active {
    masks: [u64; 4],
    current: u64,
    chunk: usize,
    chunks: usize,
}

impl Iterator for Active {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.current == 0 {
            self.chunk += 1;
            self.current = *self.masks[..self.chunks].get(self.chunk)?;
        }
        let bit = self.current.trailing_zeros() as usize;
        self.current &= self.current - 1;
        Some(64 * self.chunk + bit)
    }
}

/// The rows of `table`, each times its factor, added up.
#[inline(always)]
pub fn combine<const M: usize, const N: usize>(factors: &[f32; M], table: &[[f32; N]]) -> [f32; N] {
    let mut sums = [0.0; N];
    for row in active(factors) {
        add_scaled(&mut sums, factors[row], &table[row]);
    }
    sums
}

#[inline(always)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    const { assert!(N.is_multiple_of(LANES)) };
    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    total(&sums)
}

/// Out of line, or the compiler narrows the loop before it to suit these few additions.
#[inline(never)]
fn total(sums: &[f32; LANES]) -> f32 {
    let quarters: [f32; 4] =
        std::array::from_fn(|at| (sums[at] + sums[at + 4]) + (sums[at + 8] + sums[at + 12]));
    (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
}

/// Sets what is negative to 0.
#[inline(always)]
pub fn rectify<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

/// Turns scores into probabilities: one that is higher by 1 is e times as likely.
#[inline(always)]
pub fn softmax(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps every move possible, and its logarithm finite.
    scores.iter_mut().for_each(|score| *score = libm::expf((*score - highest).max(-30.0)));
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

/// Takes `count` rows from the front of `weights`.
#[inline(always)]
pub fn take<'a, const N: usize>(weights: &mut &'a [f32], count: usize) -> &'a [[f32; N]] {
    weights.split_off(..count * N).expect("the weights have been counted").as_chunks().0
}
