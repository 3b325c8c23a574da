//! The review of a game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    ByColor, Color, GameId, Hint, NotesView, PlayedMove, PositionView, Square, Text, Variant,
};

/// Which game a review is of.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewAbout {
    pub id: GameId,
    /// The game's own id, if it was played here.
    pub game: Option<GameId>,
    pub players: ByColor<Text>,
    /// The side that the review's owner played.
    pub you: Option<Color>,
    /// As PGN writes it, such as `1-0`.
    pub result: String,
    /// As `2026-12-25`.
    pub date: Option<String>,
    /// Where this is known, it gives the viewer's own date.
    pub played_at: Option<i64>,
}

/// The side of an imported game that the review's owner played.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ReviewSide {
    pub side: Option<Color>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ReviewView {
    pub about: ReviewAbout,
    pub variant: Variant,
    pub start: PositionView,
    pub moves: Vec<PlayedMove>,
    /// What an imported game says of its start and of each half-move.
    pub notes: Vec<NotesView>,
    pub status: ReviewStatus,
    /// There once the status is `done`.
    pub report: Option<ReportView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ReviewStatus {
    /// Not in the queue.
    Idle,
    Waiting {
        ahead: u32,
    },
    Running {
        percent: u8,
    },
    Done,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ReportView {
    pub sides: ByColor<SideReport>,
    /// One for each position, the start included.
    pub chances: Vec<ChancePoint>,
    /// One for each half-move.
    pub moves: Vec<MoveReport>,
    /// The indices of the moves that became cards.
    pub cards: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SideReport {
    /// In percent. None for a side that made no move.
    pub accuracy: Option<u8>,
    pub inaccuracies: u32,
    pub mistakes: u32,
    pub blunders: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ChancePoint {
    /// White's winning chances in percent.
    pub white: f64,
    /// The evaluation as people write it, for White.
    pub score: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct MoveReport {
    /// The best move in place of this one, which it may be itself.
    pub best: Hint,
    pub fault: Option<FaultView>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct FaultView {
    pub judgement: Judgement,
    pub text: Text,
    pub arrows: Vec<ArrowView>,
    /// Whether the text and the arrows are about the position before the move.
    pub missed: bool,
    pub lesson: Option<LessonLink>,
    /// From the position before the move.
    pub better: Vec<PlayedMove>,
    /// From the position after the move.
    pub refutation: Vec<PlayedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ArrowView {
    pub from: Square,
    pub to: Square,
    pub meaning: ArrowMeaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ArrowMeaning {
    Better,
    Reply,
    Attack,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LessonLink {
    pub id: String,
    pub title: Text,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ReviewQuery {
    #[ts(optional)]
    pub cursor: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ReviewPage {
    pub reviews: Vec<ListedReview>,
    /// The cursor of the next page.
    pub next: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ListedReview {
    pub about: ReviewAbout,
    /// The last position.
    pub fen: String,
    pub plies: u32,
    pub status: ReviewStatus,
    pub sides: Option<ByColor<SideReport>>,
}
