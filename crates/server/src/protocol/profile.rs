//! Profiles, ratings and past games.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ByColor, Color, GameEnd, GameInfo, GameResult, Results, Speed};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub name: String,
    pub guest: bool,
    pub created_at: i64,
    pub online: bool,
    /// Only the speeds with a rated game.
    pub ratings: Vec<RatingView>,
    pub results: ByColor<Results>,
    pub playing: Vec<GameInfo>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RatingView {
    pub speed: Speed,
    pub rating: i32,
    pub deviation: i32,
    pub provisional: bool,
    pub games: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct RatingHistory {
    pub speed: Speed,
    /// The rating before the first of the points.
    pub start: i32,
    /// The rating after each of the last 500 rated games, oldest first.
    pub points: Vec<RatingPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RatingPoint {
    pub at: i64,
    pub rating: i32,
}

/// Filters for one player's finished games, seen from that player's side.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct GameQuery {
    /// Any part of the name that the list shows, in any letter case.
    pub opponent: Option<String>,
    pub result: Option<GameResult>,
    pub color: Option<Color>,
    pub speed: Option<Speed>,
    pub rated: Option<bool>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

/// Twenty games, newest first. Aborted games are left out.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct GamePage {
    pub games: Vec<PastGame>,
    pub next: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PastGame {
    pub info: GameInfo,
    /// The colour of the player whose list this is.
    pub color: Color,
    pub end: GameEnd,
    pub plies: u32,
    /// The final position.
    pub fen: String,
}

/// The best 50 at one speed. Speeds that nobody has played are left out.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Leaderboard {
    pub speed: Speed,
    /// Settled ratings come before provisional ones.
    pub players: Vec<Ranked>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Ranked {
    pub name: String,
    pub rating: i32,
    pub provisional: bool,
    pub games: u32,
}
