//! The lines that a spectator gets.

use serde::Serialize;
use utoipa::ToSchema;

use super::ongoing::Brief;
use super::side::{Side, Sides};
use super::words::{Control, plies_shown};
use crate::Result;
use crate::lichess::Api;
use crate::protocol::{ByColor, Color, GameId, GameInfo, GameView};

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum WatchedLine {
    /// The first line, and the last.
    Game(Box<WatchedGame>),
    Move(MoveLine),
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct WatchedGame {
    #[serde(flatten)]
    brief: Brief,
    initial_fen: String,
    created_at: i64,
    /// The half-moves that lead to `fen`.
    turns: usize,
    players: Sides,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    winner: Option<Color>,
}

/// A position.
#[derive(Serialize, ToSchema)]
// For the description, which a game's line would otherwise fit too.
#[serde(deny_unknown_fields)]
pub struct MoveLine {
    fen: String,
    /// The move that led to it, in UCI.
    #[serde(skip_serializing_if = "Option::is_none")]
    lm: Option<String>,
    /// White's seconds after their last move.
    #[serde(skip_serializing_if = "Option::is_none")]
    wc: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bc: Option<u64>,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "t", content = "d", rename_all = "camelCase")]
pub enum TvLine {
    /// Another game is shown.
    Featured(Box<Shown>),
    Fen(MoveLine),
}

#[derive(Serialize, ToSchema)]
pub struct Shown {
    #[schema(value_type = String)]
    id: GameId,
    /// The stronger player's colour.
    #[schema(value_type = String)]
    orientation: Color,
    players: Vec<TvPlayer>,
    fen: String,
}

#[derive(Serialize, ToSchema)]
struct TvPlayer {
    #[serde(flatten)]
    side: Side,
    #[schema(value_type = String)]
    color: Color,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u64>,
}

/// The stronger player of a channel's game.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Featured {
    #[serde(flatten)]
    side: Side,
    #[schema(value_type = String)]
    game_id: GameId,
    #[schema(value_type = String)]
    color: Color,
}

impl WatchedLine {
    /// How many of the game's half-moves a caller may see now.
    pub fn plies(game: &GameView, is_player: bool) -> usize {
        plies_shown(game.moves.len(), is_player || game.state.end.is_some())
    }

    pub async fn game(api: &Api, game: &GameView, plies: usize) -> Result<Self> {
        Ok(Self::Game(Box::new(WatchedGame {
            brief: Brief::of(api, game, plies).await?,
            initial_fen: game.start.fen.clone(),
            created_at: game.info.created_at,
            turns: plies,
            players: Sides::of(api, &game.info, game.state.end).await?,
            winner: game.state.end.and_then(|end| end.winner),
        })))
    }
}

impl MoveLine {
    pub fn after(game: &GameView, plies: usize) -> Result<Self> {
        let (last, clocks) = (game.moves[..plies].last(), seconds_after(game, plies)?);
        Ok(Self {
            fen: last.map_or(&game.start, |last| &last.position).fen.clone(),
            lm: last.map(|last| last.uci.clone()),
            wc: clocks.white,
            bc: clocks.black,
        })
    }
}

impl TvLine {
    pub async fn featured(api: &Api, game: &GameView) -> Result<Self> {
        let MoveLine { fen, wc, bc, .. } = MoveLine::after(game, game.moves.len())?;
        let mut players = Vec::new();
        for (color, seconds) in [(Color::White, wc), (Color::Black, bc)] {
            players.push(TvPlayer {
                side: Side::of(api, &game.info, None, color).await?,
                color,
                seconds,
            });
        }
        let (id, orientation) = (game.info.id, stronger(&game.info));
        Ok(Self::Featured(Box::new(Shown { id, orientation, players, fen })))
    }
}

impl Featured {
    pub async fn of(api: &Api, game: &GameInfo) -> Result<Self> {
        let color = stronger(game);
        Ok(Self { side: Side::of(api, game, None, color).await?, game_id: game.id, color })
    }
}

fn stronger(game: &GameInfo) -> Color {
    let ByColor { white, black } = &game.players;
    if black.rating > white.rating { Color::Black } else { Color::White }
}

fn seconds_after(game: &GameView, plies: usize) -> Result<ByColor<Option<u64>>> {
    let control = Control::parse(game.info.clock.as_deref())?;
    Ok(ByColor::from_fn(|color: Color| {
        let last = game.moves[..plies].iter().rfind(|played| played.position.turn != color);
        match last {
            Some(played) => played.clock_ms.map(|ms| ms / 1000),
            None => Some(control.as_ref()?.whole.periods(color.into()).first()?.time.as_secs()),
        }
    }))
}
