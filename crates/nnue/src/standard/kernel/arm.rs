//! The twin of [`super::output`] for 64-bit Arm.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Block, HIDDEN_ONE};

#[inline]
#[target_feature(enable = "neon")]
pub(in crate::standard) fn output_neon(sums: [&[Block]; 2], weights: [&[Block]; 2]) -> i64 {
    let (zero, one) = (vdupq_n_s16(0), vdupq_n_s16(HIDDEN_ONE));
    // A total for each quarter of a block, so that no multiplication waits for the one before.
    let mut totals = [vdupq_n_s32(0); 4];
    for side in 0..2 {
        for (&sums, &weights) in sums[side].iter().zip(weights[side]) {
            // SAFETY: both types are 128 bytes of plain integers.
            let [sums, weights] =
                unsafe { transmute::<[Block; 2], [[int16x8_t; 4]; 2]>([sums, weights]) };
            for (quarter, total) in totals.iter_mut().enumerate() {
                let neurons = vminq_s16(vmaxq_s16(sums[quarter], zero), one);
                let weighted = vmulq_s16(neurons, weights[quarter]);
                *total = vmlal_s16(*total, vget_low_s16(weighted), vget_low_s16(neurons));
                *total = vmlal_high_s16(*total, weighted, neurons);
            }
        }
    }
    totals.into_iter().map(|total| vaddlvq_s32(total)).sum()
}
