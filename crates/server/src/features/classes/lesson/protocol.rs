//! What the lesson's pages and the server say to each other. Pupils go by their usernames.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::protocol::{
    ClockView, GameEnd, GameId, GameInfo, GameSetup, LegalMove, PlayedMove, PositionView, Square,
    Variant,
};

#[derive(Serialize, TS)]
pub struct ClassLesson {
    /// How many rounds the class has had.
    pub round: u32,
    /// That of the last round.
    pub setup: Option<GameSetup>,
    pub present: Vec<String>,
    /// Those who cannot be paired now.
    pub playing: Vec<String>,
    pub boards: Vec<WallBoard>,
    pub question: Option<QuestionTally>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WallBoard {
    pub info: GameInfo,
    pub fen: String,
    pub last_move: Option<(Square, Square)>,
    pub clock: Option<ClockView>,
    /// None if the game is over, or not the teacher's to pause.
    pub paused: Option<bool>,
    pub end: Option<GameEnd>,
    /// Whether a teacher has paired it.
    pub paired: bool,
}

#[derive(Deserialize, TS)]
pub struct RoundRequest {
    /// The last round that the teacher knows of, so that a second click pairs nobody.
    pub after: u32,
    pub pupils: Vec<String>,
    pub setup: GameSetup,
}

/// Where a pupil should be.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Summons {
    Game(GameId),
    Question(GameId),
}

#[derive(Deserialize, TS)]
pub struct QuestionRequest {
    pub fen: String,
    pub variant: Variant,
}

#[derive(Serialize, TS)]
pub struct QuestionTally {
    pub position: PositionView,
    pub answered: u32,
    /// Each move with the number who chose it, the commonest first. None until the teacher shows them.
    pub answers: Option<Vec<(LegalMove, u32)>>,
}

/// The question as a pupil sees it.
#[derive(Serialize, TS)]
pub struct OwnQuestion {
    pub id: GameId,
    pub position: PositionView,
    pub legal: Vec<LegalMove>,
    pub answer: Option<LegalMove>,
}

#[derive(Deserialize, TS)]
pub struct QuestionAnswer {
    /// UCI or typed text.
    pub text: String,
}

/// The moves that a teacher has made while choosing a position.
#[derive(Deserialize, TS)]
pub struct TeacherLine {
    pub fen: String,
    /// UCI or typed text.
    pub moves: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct TeacherLineView {
    pub start: PositionView,
    pub moves: Vec<PlayedMove>,
    /// After the last of them.
    pub legal: Vec<LegalMove>,
}
