//! The lessons. Each request brings the moves so far. The server keeps a player's stars, and whether they were helped.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Color, LegalMove, Square, Text};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ChapterView {
    pub title: Text,
    pub stages: Vec<StageSummary>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct StageSummary {
    pub id: String,
    pub title: Text,
    pub summary: Text,
    pub exercises: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct StageView {
    pub about: StageSummary,
    pub remember: Text,
    pub frames: Vec<FrameView>,
    pub exercises: Vec<ExerciseView>,
    pub next: Option<StageSummary>,
}

/// A lesson's board, which may lack kings.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SceneView {
    pub fen: String,
    pub turn: Color,
    pub last_move: Option<(Square, Square)>,
    pub check: Option<Square>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LessonStep {
    pub uci: String,
    pub san: String,
    pub mover: Color,
    pub from: Square,
    pub to: Square,
    pub after: SceneView,
}

/// One move of a demonstration.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct FrameView {
    pub caption: Text,
    pub before: SceneView,
    /// Where the moving piece could go.
    pub reach: Vec<Square>,
    pub step: LessonStep,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseView {
    pub task: Text,
    /// The moves that a good solution takes.
    pub par: usize,
    /// The opponent's move that leads to the start, with the board before it.
    pub lead_in: Option<(SceneView, LessonStep)>,
    pub start: LessonState,
}

/// What the learner has to work with.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LessonState {
    pub scene: SceneView,
    pub legal: Vec<LegalMove>,
    pub stars: Vec<Square>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LessonLine {
    /// The learner's moves so far and the replies to them, in UCI.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LessonMove {
    pub moves: Vec<String>,
    /// The new move, in any spelling.
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LessonTurn {
    pub step: LessonStep,
    /// The opponent's answer. After a wrong move it shows what was wrong.
    pub reply: Option<LessonStep>,
    pub verdict: LessonVerdict,
    pub message: Option<Text>,
    /// The squares that the message speaks of.
    pub squares: Vec<Square>,
    pub state: LessonState,
    /// For a solution by a guest or an account.
    pub award: Option<LessonAward>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct LessonAward {
    pub stars: u8,
    /// A hint or a wrong move has cost one.
    pub helped: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LessonHint {
    pub text: Text,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LessonProgress {
    /// For each stage, the best stars of each exercise; 0 or nothing where it is unsolved.
    pub scores: BTreeMap<String, Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LessonVerdict {
    Continue,
    Solved,
    Failed,
}
