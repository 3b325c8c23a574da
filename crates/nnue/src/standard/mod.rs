//! The standard network, (768 x K -> N) x 2 -> 1, where the king picks one of K sets of inputs.
//!
//! Each side sees the board in its own [`View`], and adds up one row of weights for each piece.
//! A move changes two to four of the rows, so the sums are updated and not computed afresh. The
//! two sums, the mover's first, are clamped to 0..1, squared, and weighted by one of eight
//! outputs, chosen by the number of pieces. Before that, some of the sums may gain a row for each
//! of the position's [`Relations`], which are found afresh.

mod bare_king;
mod evaluator;
mod inputs;
mod instructions;
mod kernel;
mod network;
mod refresh;
mod relations;

pub use evaluator::Evaluator;
pub use inputs::{BUCKETS, FEATURES, KingBuckets, View, bucket};
pub use instructions::Instructions;
pub use network::{
    HIDDEN_ONE, LARGEST_HIDDEN_WEIGHT, LARGEST_OUTPUT_WEIGHT, Network, OUTPUT_ONE, Weights,
    is_valid_width,
};
pub use relations::{RELATED, RELATIONS, Relations, find_relations};
