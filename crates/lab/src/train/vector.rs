//! Help for the compiler in turning plain loops into vector instructions.

use std::ops::{Deref, DerefMut};

const CACHE_LINE: usize = 64;

/// Runs `work` compiled for the widest vectors that this processor has. Whatever it calls must be
/// `#[inline(always)]` to gain. Arithmetic is never reordered, so results are the same everywhere.
#[inline(always)]
#[allow(unsafe_code)]
pub(super) fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512bw,bmi1,bmi2,popcnt")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        let has_bit_instructions = is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        if has_bit_instructions && is_x86_feature_detected!("avx512bw") {
            // SAFETY: the processor has all four features.
            return unsafe { with_avx512(work) };
        }
        if has_bit_instructions && is_x86_feature_detected!("avx2") {
            // SAFETY: as above.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

/// Numbers that start at a cache line, so that no vector straddles two.
pub(super) struct Aligned<T> {
    storage: Vec<T>,
    start: usize,
}

impl<T: Copy + Default> Aligned<T> {
    pub(super) fn zeros(length: usize) -> Aligned<T> {
        let mut storage = vec![T::default(); length + CACHE_LINE];
        let start = storage.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
        storage.truncate(start + length);
        Aligned { storage, start }
    }
}

impl<T> Deref for Aligned<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.storage[self.start..]
    }
}

impl<T> DerefMut for Aligned<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.storage[self.start..]
    }
}

/// `sums += factor * values`, lane by lane.
#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, values: [f32; N]) {
    for lane in 0..N {
        sums[lane] += factor * values[lane];
    }
}
