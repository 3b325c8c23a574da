//! What the pages of homework and the server say to each other. Tasks and their items count from 0.

use serde::{Deserialize, Serialize};
use tabiya_store::{Homework, HomeworkId, HomeworkTask, MistakeKind};
use ts_rs::TS;

use super::find_the_move::FindTheMove;
use crate::protocol::{
    GameId, GameResult, LegalMove, LessonLink, PlayedMove, PositionView, ReviewTally, Text,
};

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HomeworkHeading {
    pub title: String,
    pub due_at: i64,
}

#[derive(Deserialize, TS)]
pub struct HomeworkDraft {
    pub heading: HomeworkHeading,
    pub tasks: Vec<TaskDraft>,
}

#[derive(Deserialize, TS)]
pub struct TaskDraft {
    pub task: HomeworkTask,
    /// For a task of positions, whose count they decide.
    pub positions: Vec<FindTheMove>,
}

/// A position with its answer, for the teacher.
#[derive(Serialize, TS)]
pub struct SolvedPosition {
    pub find: FindTheMove,
    pub position: PositionView,
    /// The line with its move numbers.
    pub answer: String,
    /// Other right first moves, in SAN.
    pub others: Vec<String>,
    /// What a pupil played there, in SAN.
    pub mistake: Option<String>,
}

#[derive(Serialize, TS)]
pub struct ReadPositions {
    pub positions: Vec<SolvedPosition>,
    /// Why some games were left out.
    pub faults: Vec<Text>,
}

#[derive(Deserialize, TS)]
pub struct PuzzleOrder {
    #[ts(optional)]
    pub theme: Option<String>,
    pub rating: i32,
    pub count: usize,
}

#[derive(Serialize, TS)]
pub struct HomeworkSheet {
    pub homework: Homework,
    /// Of each task.
    pub positions: Vec<Vec<SolvedPosition>>,
}

#[derive(Clone, Copy, Serialize, TS)]
pub struct TaskProgress {
    pub finished: u32,
    /// Done right without a wrong move or any help; of a game, won.
    pub clean: u32,
    pub of: u32,
    /// Whether it was finished after the date.
    pub late: bool,
    /// The best of a task's games.
    pub result: Option<GameResult>,
}

#[derive(Serialize, TS)]
pub struct ListedHomework {
    pub homework: Homework,
    /// How many pupils have finished every task.
    pub finished: u32,
}

#[derive(Serialize, TS)]
pub struct OwnHomework {
    pub homework: Homework,
    pub progress: Vec<TaskProgress>,
}

#[derive(Serialize, TS)]
pub struct HomeworkTable {
    pub homework: Homework,
    pub rows: Vec<HomeworkRow>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HomeworkRow {
    pub name: String,
    pub real_name: String,
    pub progress: Vec<TaskProgress>,
}

#[derive(Deserialize, TS)]
pub struct CsvQuery {
    /// Without it, all of the class's homework.
    #[ts(optional)]
    pub homework: Option<HomeworkId>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ItemMark {
    #[default]
    Open,
    Clean,
    /// Finished after a wrong move or a hint.
    Slipped,
    /// The pupil gave up.
    Shown,
}

/// What one pupil did with a position, an exercise or a game.
#[derive(Clone, Default, Serialize, TS)]
pub struct ItemReport {
    pub mark: ItemMark,
    /// Each in SAN, with whether it was right.
    pub tries: Vec<(String, bool)>,
    /// With its result, if it has one.
    pub game: Option<(GameId, Option<GameResult>)>,
}

#[derive(Deserialize, TS)]
pub struct ItemQuery {
    /// Without it, the first that is not finished.
    #[ts(optional)]
    pub item: Option<u32>,
}

/// A position as far as the pupil has come in it.
#[derive(Serialize, TS)]
pub struct HomeworkPosition {
    pub title: String,
    pub marks: Vec<ItemMark>,
    pub item: u32,
    /// How many moves have been found.
    pub step: u32,
    pub start: PositionView,
    /// So far; all of them once it is finished.
    pub moves: Vec<PlayedMove>,
    pub legal: Vec<LegalMove>,
    /// The teacher's words on the start, and on each of those moves. They may be empty.
    pub comments: Vec<String>,
}

#[derive(Deserialize, TS)]
pub struct HomeworkMove {
    pub item: u32,
    pub step: u32,
    /// UCI or typed text. None gives up.
    pub text: Option<String>,
}

#[derive(Serialize, TS)]
pub struct HomeworkTurn {
    /// With whether it was right. None after giving up, and if another tab had gone further.
    pub tried: Option<(PlayedMove, bool)>,
    pub now: HomeworkPosition,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct MistakeQuery {
    /// How far to look back.
    pub days: u16,
    /// These two choose the kind whose positions are wanted.
    pub motif: Option<String>,
    pub missed: Option<bool>,
}

#[derive(Serialize, TS)]
pub struct ClassMistakes {
    pub reviews: ReviewTally,
    /// The costliest first.
    pub kinds: Vec<RankedMistake>,
}

#[derive(Serialize, TS)]
pub struct RankedMistake {
    pub kind: MistakeKind,
    pub title: Option<Text>,
    pub lesson: Option<LessonLink>,
    pub count: u32,
    pub pupils: u32,
    /// In points of winning chances.
    pub cost: u32,
}
