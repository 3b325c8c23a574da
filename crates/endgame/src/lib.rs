//! What is known for certain about endings: the distance to mate with up to four men, the textbook
//! fortresses beyond that, and Syzygy files for those who have them.
//!
//! The tables are worked out in memory when they are first needed, so there is nothing to download.
//! This crate is internal to Tabiya.
//!
//! ```
//! use tabiya_endgame::{Verdict, probe};
//!
//! assert_eq!(probe(&"6k1/8/6K1/8/8/8/8/R7 w - - 0 1".parse()?), Some(Verdict::Win(1)));
//! assert_eq!(probe(&"4k3/4P3/4K3/8/8/8/8/8 b - - 0 1".parse()?), Some(Verdict::Draw));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fortress;
mod syzygy;
mod tables;
mod verdict;

pub use fortress::holds_against;
pub use syzygy::{Syzygy, SyzygyError};
pub use tables::{MOST_MEN, line_to_mate, probe, probe_without_waiting, rank_moves};
pub use verdict::Verdict;
