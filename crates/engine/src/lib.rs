//! Tabiya's chess engine: the search as a library, the computer opponents built on it, and the UCI
//! adapter behind the `tabiya-engine` program.
//!
//! This crate is internal to Tabiya. Only its UCI interface is stable.
//!
//! ```
//! use tabiya_engine::{Engine, Limits, Score, Stop};
//! use tabiya_rules::Record;
//!
//! let record = Record::new("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?);
//! let limits = Limits { depth: Some(4), ..Limits::default() };
//! let analysis = Engine::new(1, 1).search(&record, &limits, &Stop::default(), |_| {});
//! assert_eq!(analysis.lines[0].score, Score::Mate(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod bench;
mod chances;
mod engine;
mod hint;
pub mod human;
mod limits;
mod opponent;
mod search;
pub mod uci;

pub use analysis::{Analysis, Line, Score};
pub use engine::{Engine, OutOfMemory};
pub use hint::{HINT_NODES, hint};
pub use limits::{Limits, Stop, TimeLeft};
pub use opponent::{
    Decision, Level, OpeningError, Opponent, Player, Rating, UnknownOpponent, read_opening,
};
