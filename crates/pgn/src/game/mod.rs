//! A game as PGN holds it.

mod line;
mod result;
mod tags;

pub use line::{Line, LineError, Ply};
pub use result::GameResult;
pub use tags::Tags;

use tabiya_rules::{Position, Record};

/// Tags, moves and a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) tags: Tags,
    pub(crate) main_line: Line,
    pub(crate) result: GameResult,
}

impl Game {
    /// The tags.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        self.main_line.start()
    }

    /// The moves that were played.
    pub fn main_line(&self) -> &Line {
        &self.main_line
    }

    /// Who won.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The main line's moves alone. It fails if one is a pass.
    pub fn record(&self) -> Result<Record, LineError> {
        self.main_line.record()
    }
}
