//! Tabiya's two neural networks: the standard one that the engine searches with, and the small
//! classic one. Both come embedded, and both can be read from a file.
//!
//! This crate is internal to Tabiya. Only the format of its network files is stable.
//!
//! ```
//! use tabiya_nnue::{Evaluator, Network};
//! use tabiya_rules::Position;
//!
//! let mut evaluator = Evaluator::new(Network::embedded());
//! let start = Position::start();
//! evaluator.reset(&start);
//!
//! let mv = start.parse_san("e4")?;
//! evaluator.push(&start, mv);
//! assert!(evaluator.evaluate(&start.after_unchecked(mv)).abs() < 100);
//! evaluator.pop();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod classic;
pub mod file;
mod prefetch;
pub mod standard;

pub use classic::ClassicNetwork;
pub use file::NetworkError;
pub use prefetch::prefetch;
pub use standard::{Evaluator, Network};

/// The centipawns that an output of 1 stands for, in both networks.
pub const CENTIPAWNS_PER_UNIT: i32 = 200;
