//! The twins of [`super::output`] for x86-64.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Block, HIDDEN_ONE};

#[inline]
#[target_feature(enable = "avx2")]
pub(in crate::standard) fn output_avx2(sums: [&[Block]; 2], weights: [&[Block]; 2]) -> i64 {
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(HIDDEN_ONE));
    let mut total = zero;
    for side in 0..2 {
        for (&sums, &weights) in sums[side].iter().zip(weights[side]) {
            // SAFETY: both types are 128 bytes of plain integers.
            let [sums, weights] =
                unsafe { transmute::<[Block; 2], [[__m256i; 2]; 2]>([sums, weights]) };
            for half in 0..2 {
                let neurons = _mm256_min_epi16(_mm256_max_epi16(sums[half], zero), one);
                let weighted = _mm256_mullo_epi16(neurons, weights[half]);
                total = _mm256_add_epi32(total, _mm256_madd_epi16(weighted, neurons));
            }
        }
    }
    // SAFETY: both types are 32 bytes of plain integers.
    let lanes = unsafe { transmute::<__m256i, [i32; 8]>(total) };
    lanes.into_iter().map(i64::from).sum()
}

#[inline]
#[target_feature(enable = "avx512bw")]
pub(in crate::standard) fn output_avx512(sums: [&[Block]; 2], weights: [&[Block]; 2]) -> i64 {
    let (zero, one) = (_mm512_setzero_si512(), _mm512_set1_epi16(HIDDEN_ONE));
    let mut total = zero;
    for side in 0..2 {
        for (&sums, &weights) in sums[side].iter().zip(weights[side]) {
            // SAFETY: both types are 128 bytes of plain integers.
            let [sums, weights] = unsafe { transmute::<[Block; 2], [__m512i; 2]>([sums, weights]) };
            let neurons = _mm512_min_epi16(_mm512_max_epi16(sums, zero), one);
            let weighted = _mm512_mullo_epi16(neurons, weights);
            total = _mm512_add_epi32(total, _mm512_madd_epi16(weighted, neurons));
        }
    }
    // SAFETY: both types are 64 bytes of plain integers.
    let lanes = unsafe { transmute::<__m512i, [i32; 16]>(total) };
    lanes.into_iter().map(i64::from).sum()
}
