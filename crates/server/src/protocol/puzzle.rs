//! Puzzles.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LegalMove, PlayedMove, PositionView};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PuzzleThemes {
    pub rating: PuzzleRating,
    pub all: u32,
    /// Each with its number of puzzles.
    pub themes: Vec<(String, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PuzzleRating {
    pub rating: i32,
    pub provisional: bool,
    /// The puzzles that it rests on.
    pub puzzles: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PuzzleQuery {
    #[ts(optional)]
    pub theme: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    pub id: String,
    pub before: PositionView,
    /// The opponent's move, which sets the puzzle.
    pub lead_in: PlayedMove,
    pub legal: Vec<LegalMove>,
    /// Whether the viewer has tried it before, so that it is not rated.
    pub tried: bool,
    pub rating: PuzzleRating,
}

/// The solver's own moves so far, in UCI.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PuzzleLine {
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PuzzleMove {
    /// As in [`PuzzleLine`].
    pub moves: Vec<String>,
    pub text: String,
    /// There has been no wrong move or hint in this go, so solving ends the puzzle's review.
    #[serde(default)]
    pub unaided: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PuzzleTurn {
    pub played: PlayedMove,
    pub verdict: PuzzleVerdict,
    /// There if this move changed the rating.
    pub rated: Option<PuzzleRated>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PuzzleVerdict {
    Wrong,
    Continue { reply: Box<PlayedMove>, legal: Vec<LegalMove> },
    Solved { facts: PuzzleFacts },
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PuzzleSolution {
    /// Both sides' moves after the lead-in.
    pub moves: Vec<PlayedMove>,
    pub facts: PuzzleFacts,
    pub rated: Option<PuzzleRated>,
}

/// What would give a puzzle away, and so is told at its end.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleFacts {
    pub rating: i32,
    pub themes: Vec<String>,
    pub game_url: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PuzzleRated {
    pub rating: PuzzleRating,
    pub change: i32,
}

/// The puzzles that were failed, and have not been solved unaided since.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct FailedPuzzles {
    pub left: u32,
    pub next: Option<PuzzleView>,
}

/// A timed run.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunView {
    /// There until the run is over.
    pub puzzle: Option<PuzzleView>,
    pub left_ms: u32,
    /// The id of each puzzle that is over, and whether it was solved.
    pub results: Vec<(String, bool)>,
    /// The most solved in any run before this one.
    pub earlier_best: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct RunTurn {
    pub turn: PuzzleTurn,
    /// There if the move ended the puzzle.
    pub run: Option<RunView>,
}

/// Announced on the bus by another feature that is about to read the store's puzzles, which are put there on first use.
pub struct PuzzlesWanted;
