//! A game as PGN holds it: tags, and a tree of lines with notes on their moves.

mod commands;
mod glyph;
mod line;
mod notes;
mod result;
mod tags;
mod time_control;
mod variant;

pub use commands::{Brush, Eval, Shape};
pub use glyph::Glyph;
pub use line::{Line, LineError, Ply, Step};
pub use notes::Notes;
pub use result::GameResult;
pub(crate) use tags::ROSTER;
pub use tags::Tags;
pub(crate) use variant::variant_named;

use tabiya_rules::{Position, Record};

use crate::Remark;

/// Tags and moves. `Display` gives the game in PGN's export format, ending in one line break.
///
/// The `FEN`, `SetUp` and `Variant` tags are written to fit the main line's start.
///
/// ```
/// use std::time::Duration;
/// use tabiya_pgn::{Game, GameResult};
/// use tabiya_rules::{Position, Record};
///
/// let mut record = Record::new(Position::start());
/// record.play(record.position().parse_san("e4")?)?;
///
/// let mut game = Game::from(&record);
/// game.tags_mut().set("White", "Ada");
/// game.set_result(GameResult::WhiteWins);
/// game.main_line_mut().last_notes_mut().set_clock(Duration::from_secs(180));
/// assert!(game.to_string().ends_with("1. e4 { [%clk 0:03:00] } 1-0\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) tags: Tags,
    pub(crate) main_line: Line,
    pub(crate) warnings: Vec<Remark>,
}

impl Game {
    /// The tags.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The tags, to change.
    pub fn tags_mut(&mut self) -> &mut Tags {
        &mut self.tags
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        self.main_line.start()
    }

    /// The moves that were played.
    pub fn main_line(&self) -> &Line {
        &self.main_line
    }

    /// The moves that were played, to annotate or extend.
    pub fn main_line_mut(&mut self) -> &mut Line {
        &mut self.main_line
    }

    /// Who won, by the `Result` tag.
    pub fn result(&self) -> GameResult {
        self.tags.get("Result").and_then(GameResult::from_marker).unwrap_or_default()
    }

    /// Sets the `Result` tag. An `Outcome` or `Option<Outcome>` of the rules converts with `into`.
    pub fn set_result(&mut self, result: GameResult) {
        self.tags.set("Result", result.as_str());
    }

    /// What the reader found odd but could read, such as a false check mark. Games that differ only
    /// in these are equal.
    pub fn warnings(&self) -> &[Remark] {
        &self.warnings
    }

    /// The main line's moves alone. It fails if one is a pass.
    pub fn record(&self) -> Result<Record, LineError> {
        self.main_line.record()
    }
}

impl From<Line> for Game {
    fn from(main_line: Line) -> Game {
        Game { tags: Tags::default(), main_line, warnings: Vec::new() }
    }
}

impl From<&Record> for Game {
    fn from(record: &Record) -> Game {
        Game::from(Line::from(record))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.tags == other.tags && self.main_line == other.main_line
    }
}

impl Eq for Game {}
