//! The coach's answers to questions, its notes at a player's level, and its insights over all their games.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ArrowView, Judgement, LessonLink, PlayedMove, PositionView, PracticeLine, Text};

/// Why not this move at the end of `line`? Without a move: what is the threat?
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct CoachQuestion {
    pub line: PracticeLine,
    /// UCI or typed text.
    pub text: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct CoachAnswer {
    pub text: Text,
    pub judgement: Option<Judgement>,
    /// Where `line` starts and `arrows` are drawn.
    pub start: PositionView,
    pub line: Vec<PlayedMove>,
    pub arrows: Vec<ArrowView>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LevelQuery {
    /// In place of what the game and the server know.
    #[ts(optional)]
    pub rating: Option<u16>,
}

/// A review at the level of the owner's side, or of each side if they played neither.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LevelView {
    /// The owner's, or else White's.
    pub rating: u16,
    pub notes: Vec<LevelNote>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelNote {
    /// The half-moves up to and with this one.
    pub ply: u32,
    pub is_praise: bool,
    /// Whether it is among the few that teach most.
    pub is_moment: bool,
    pub text: Text,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct InsightsView {
    /// The reviewed games in which the player had a side, and how many any figure needs.
    pub games: u32,
    pub least_games: u32,
    pub findings: Vec<Text>,
    pub next: Option<NextPractice>,
    /// Each with the time of its last game.
    pub periods: Vec<(i64, RateView)>,
    pub phases: Vec<(Text, RateView)>,
    pub tempos: Vec<(Text, RateView)>,
    pub kinds: Vec<(Text, RateView)>,
    pub openings: Vec<(Text, RateView)>,
}

/// From 0 to 1, with the range that the games leave likely.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct RateView {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
    pub games: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct NextPractice {
    pub theme: String,
    pub title: Text,
    pub reason: Text,
    pub lesson: Option<LessonLink>,
}
