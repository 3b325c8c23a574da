#![cfg(test)]

mod evaluation;
mod files;

use tabiya_nnue::standard::{BUCKETS, KingBuckets, Weights};

fn weights(
    king_buckets: KingBuckets,
    width: usize,
    mut hidden: impl FnMut() -> i16,
    mut output: impl FnMut() -> i16,
) -> Weights {
    Weights {
        king_buckets,
        width,
        hidden: (0..(king_buckets.rows() + 1) * width).map(|_| hidden()).collect(),
        output: (0..BUCKETS * 2 * width).map(|_| output()).collect(),
        output_biases: (0..BUCKETS as i32).map(|bucket| 1000 * bucket).collect(),
        relations: Vec::new(),
    }
}
