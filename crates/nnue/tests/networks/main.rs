#![cfg(test)]

mod evaluation;
mod files;

use tabiya_nnue::standard::{BUCKETS, FEATURES, Weights};

fn weights(
    width: usize,
    mut hidden: impl FnMut() -> i16,
    mut output: impl FnMut() -> i16,
) -> Weights {
    Weights {
        width,
        hidden: (0..(FEATURES + 1) * width).map(|_| hidden()).collect(),
        output: (0..BUCKETS * 2 * width).map(|_| output()).collect(),
        output_biases: (0..BUCKETS as i32).map(|bucket| 1000 * bucket).collect(),
    }
}
