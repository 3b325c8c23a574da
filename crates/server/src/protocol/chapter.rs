//! A practice board or a chapter of a study: a game tree, kept by the server and changed by edits.
//!
//! A *path* names a place in a tree by the [`TreeNode::step`]s that lead there, with spaces between.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ByColor, Color, Ending, PositionView, Problem, Situation, Square, Variant};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PracticeBoard {
    pub id: String,
    /// The study that it is a chapter of, if that has a name.
    pub study: Option<String>,
    /// Counts its edits.
    pub revision: u32,
    pub tree: GameTree,
    /// So many nodes at the start are left out, since the tab that sent the edit has them.
    pub known_nodes: usize,
    /// As it is exported.
    pub pgn: String,
    /// The path of the move on the board.
    pub shown: String,
    /// What the rules say there.
    pub situation: Situation,
    pub orientation: Color,
    pub clocks: Option<PracticeClocks>,
    pub ended: Option<PracticeEnd>,
    /// Whether the last edit removed something that [`BoardEdit::Undo`] brings back.
    pub undoable: bool,
    /// None while there is nothing to come back to.
    pub summary: Option<BoardSummary>,
    /// There if nobody is signed in to own the board: send it with the next edit.
    pub unsaved: Option<UnsavedBoard>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct UnsavedBoard {
    pub pgn: String,
    /// The server's own JSON.
    pub session: String,
}

/// A game with its variations and comments.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct GameTree {
    pub variant: Variant,
    pub tags: Vec<(String, String)>,
    /// A tree, flat. The first node is the start. Each other stands after its parent, and of the
    /// nodes with one parent the first continues the line.
    pub nodes: Vec<TreeNode>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct TreeNode {
    pub parent: Option<usize>,
    /// The move in UCI, with a `'` for each earlier node that has the same parent and move. Empty for the start.
    pub step: String,
    pub san: String,
    pub position: PositionView,
    /// What is said before the first move of a variation.
    pub preface: String,
    pub notes: NotesView,
}

/// What a PGN file says of a move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NotesView {
    pub comment: String,
    /// Signs such as `!?`, or `$140` where there is none.
    pub glyphs: Vec<String>,
    pub shapes: Vec<ShapeView>,
    /// The mover's time after the move.
    pub clock_ms: Option<u64>,
}

/// An arrow, or a circle where both ends are the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ShapeView {
    pub from: Square,
    pub to: Square,
    /// `green`, `red`, `yellow` or `blue`.
    pub brush: String,
}

/// Stored as JSON for good: add fields with defaults, and rename none.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardSummary {
    /// Those that tell games apart.
    pub tags: Vec<(String, String)>,
    /// The main line's first moves, with their numbers.
    pub beginning: String,
    /// The main line's length.
    pub moves: usize,
    /// Its last position.
    pub fen: String,
    /// With the variations.
    pub plies: usize,
    pub comments: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedBoard {
    pub id: String,
    pub used_at: i64,
    pub summary: BoardSummary,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClockTerms {
    pub base_ms: f64,
    pub increment_ms: f64,
    pub turns_board: bool,
}

/// The clocks of two players at one device, by that device's time, so that a slow network costs them none.
/// Stored as JSON for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PracticeClocks {
    pub terms: ClockTerms,
    /// Each side's time at the moment `since`.
    pub left: ByColor<f64>,
    pub running: Option<Color>,
    pub since: f64,
    /// The moves of the timed game in UCI, whichever is being looked at.
    pub line: Vec<String>,
    /// The indices of those that earned an increment, and for whom.
    pub earned: Vec<(usize, Color)>,
}

/// An end that the position does not show: a claimed draw or a fallen flag. Stored as JSON for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PracticeEnd {
    pub ending: Ending,
    /// The moves before it, in UCI.
    pub line: Vec<String>,
    /// Whether it became the game's `Result`.
    pub is_result: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct EditRequest {
    /// Who sends it. A tab sends its edits one at a time.
    pub tab: String,
    /// Greater for each of the tab's edits, so that one that arrives again is not made again.
    pub number: u32,
    /// The one that the tab shows.
    pub revision: u32,
    pub unsaved: Option<UnsavedBoard>,
    pub path: String,
    pub orientation: Color,
    /// The device's time when the user acted.
    pub now: f64,
    pub edit: BoardEdit,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum BoardEdit {
    /// Changes nothing. It opens an unsaved board, and stores it if it now has an owner.
    Open,
    /// A move in any spelling.
    Play {
        text: String,
    },
    TakeBack,
    Undo,
    Promote,
    /// With what the user started from, so that words written elsewhere since then are kept.
    Annotate {
        old: Annotation,
        new: Annotation,
    },
    /// Draws an arrow or a circle over any other with the same ends, or only rubs that out.
    Draw {
        shape: ShapeView,
        erase: bool,
    },
    /// Brings an earlier version back.
    Restore {
        revision: u32,
    },
    SetClocks {
        terms: Option<ClockTerms>,
    },
    RunClocks {
        running: bool,
    },
    /// The running clock has reached zero.
    Flag,
    Claim,
    PlayOn,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Annotation {
    pub comment: String,
    /// Such as `!?`, or empty.
    pub mark: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct EditAnswer {
    /// As it is now, with what other tabs have done.
    pub board: PracticeBoard,
    /// Why the edit was not made.
    pub refused: Option<Problem>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct BoardQuery {
    /// Without it, the board that was last opened or changed.
    #[ts(optional)]
    pub id: Option<String>,
}

/// A change to how a board is looked at. What is left out stays.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct BoardLook {
    pub shown: Option<String>,
    pub orientation: Option<Color>,
}
