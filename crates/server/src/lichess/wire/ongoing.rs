//! A game in brief, as one of its players sees it.

use serde::Serialize;
use tabiya_store::{GameRecord, Source, UserId};
use utoipa::ToSchema;

use super::words::{Player, Status, UNLIMITED_MS, Variant, perf_key};
use crate::Result;
use crate::games::GameHandle;
use crate::lichess::Api;
use crate::protocol::{Color, GameId, GameView, Speed};

/// What every kind of brief says.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Brief {
    #[schema(value_type = String)]
    id: GameId,
    /// The same as `id`.
    #[schema(value_type = String)]
    full_id: GameId,
    variant: Variant,
    #[schema(value_type = String)]
    speed: Speed,
    /// The speed, or `chess960`.
    perf: &'static str,
    rated: bool,
    /// The position now.
    fen: String,
    /// `ai`, `friend` (a challenge), `lobby` (a seek or a rematch), `swiss` or `arena`.
    source: &'static str,
    status: NumberedStatus,
}

#[derive(Serialize, ToSchema)]
struct NumberedStatus {
    id: u8,
    name: Status,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OngoingGame {
    #[serde(flatten)]
    brief: Brief,
    /// The same as `id`.
    #[schema(value_type = String)]
    game_id: GameId,
    #[schema(value_type = String)]
    color: Color,
    has_moved: bool,
    pub is_my_turn: bool,
    /// In UCI. Empty before the first move.
    last_move: String,
    opponent: Opponent,
    /// 2147483 in a game without a clock.
    seconds_left: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    winner: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating_diff: Option<i32>,
    compat: Compatibility,
}

#[derive(Serialize, ToSchema)]
struct Opponent {
    /// `computer` for the computer. A deleted account has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    username: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<i32>,
    /// The computer's level.
    #[serde(skip_serializing_if = "Option::is_none")]
    ai: Option<u8>,
}

/// Every game can be played through both sets of routes.
#[derive(Serialize, ToSchema)]
struct Compatibility {
    bot: bool,
    board: bool,
}

/// A game against the computer that has just begun.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ComputerGame {
    #[serde(flatten)]
    brief: Brief,
    created_at: i64,
    /// The half-moves played.
    turns: usize,
    /// The caller's colour.
    #[schema(value_type = String)]
    player: Color,
}

impl OngoingGame {
    pub async fn of(api: &Api, id: GameId, user: UserId) -> Result<Self> {
        let (brief, view, color) = look(api, id, user).await?;
        let Player { id: opponent_id, name, rating, ai_level, .. } =
            Player::of(api, &view.info.players[!color]).await?;
        let (end, moved_first) = (view.state.end, view.start.turn == color);
        let time_left = view.state.clock.map(|clock| match color {
            Color::White => clock.white_ms,
            Color::Black => clock.black_ms,
        });
        Ok(Self {
            brief,
            game_id: id,
            color,
            has_moved: view.moves.len() > usize::from(!moved_first),
            is_my_turn: !view.state.legal.is_empty(),
            last_move: view.moves.last().map(|last| last.uci.clone()).unwrap_or_default(),
            opponent: Opponent { id: opponent_id, username: name, rating, ai: ai_level },
            seconds_left: time_left.unwrap_or(UNLIMITED_MS) / 1000,
            winner: end.and_then(|end| end.winner),
            rating_diff: end.and_then(|end| end.rating_change).map(|change| change[color]),
            compat: Compatibility { bot: true, board: true },
        })
    }

    /// Least for the game that most needs a move.
    pub fn urgency(&self) -> (bool, u64) {
        (!self.is_my_turn, self.seconds_left)
    }
}

impl ComputerGame {
    pub async fn of(api: &Api, id: GameId, user: UserId) -> Result<Self> {
        let (brief, view, player) = look(api, id, user).await?;
        Ok(Self { brief, created_at: view.info.created_at, turns: view.moves.len(), player })
    }
}

async fn look(api: &Api, id: GameId, user: UserId) -> Result<(Brief, GameView, Color)> {
    let handle = GameHandle::open(&api.games, id);
    let view = handle.view(Some(user)).await?;
    let color = view.you.ok_or(problem!(NotFound, "game-not-playing"))?;
    Ok((Brief::of(api, &view, view.moves.len()).await?, view, color))
}

impl Brief {
    /// With the position after `plies`.
    pub(super) async fn of(api: &Api, view: &GameView, plies: usize) -> Result<Self> {
        let (info, status) = (&view.info, Status::of(view.state.end));
        Ok(Self {
            id: info.id,
            full_id: info.id,
            variant: Variant::of(info.variant, Some(&view.start.fen)),
            speed: info.speed,
            perf: perf_key(info.variant, info.speed),
            rated: info.rated,
            fen: view.moves[..plies].last().map_or(&view.start, |last| &last.position).fen.clone(),
            source: GameHandle::open(&api.games, info.id).read(|record, _| source(record)).await?,
            status: NumberedStatus { id: status as u8, name: status },
        })
    }
}

pub(super) fn source(record: &GameRecord) -> &'static str {
    match record.terms.source {
        _ if record.terms.has_computer() => "ai",
        Source::Challenge => "friend",
        Source::Swiss(_) => "swiss",
        Source::Arena(_) => "arena",
        _ => "lobby",
    }
}
