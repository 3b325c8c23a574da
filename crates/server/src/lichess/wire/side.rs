//! The players of a game, as others see them.

use serde::Serialize;
use utoipa::ToSchema;

use super::analysis::SideAnalysis;
use super::words::{Player, title, user_id};
use crate::Result;
use crate::platform::Platform;
use crate::protocol::{Color, GameEnd, GameInfo, PlayerKind};

#[derive(Serialize, ToSchema)]
pub struct Sides {
    pub white: Side,
    pub black: Side,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Side {
    /// The computer and a deleted account have a `name` instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    user: Option<Identity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating_diff: Option<i32>,
    provisional: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ai_level: Option<u8>,
    /// In the export of a game that has been reviewed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub analysis: Option<SideAnalysis>,
}

#[derive(Serialize, ToSchema)]
pub struct Identity {
    pub id: String,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<&'static str>,
}

impl Identity {
    pub async fn of(platform: &Platform, name: String) -> Result<Self> {
        Ok(Self { id: user_id(&name), title: title(platform, &name).await?, name })
    }
}

impl Sides {
    pub async fn of(platform: &Platform, game: &GameInfo, end: Option<GameEnd>) -> Result<Self> {
        Ok(Self {
            white: Side::of(platform, game, end, Color::White).await?,
            black: Side::of(platform, game, end, Color::Black).await?,
        })
    }
}

impl Side {
    pub async fn of(
        platform: &Platform,
        game: &GameInfo,
        end: Option<GameEnd>,
        color: Color,
    ) -> Result<Self> {
        let player = &game.players[color];
        let Player { id, name, title, rating, provisional, ai_level } =
            Player::of(platform, player).await?;
        let (user, name) = match id.filter(|_| player.kind != PlayerKind::Computer) {
            Some(id) => (Some(Identity { id, name, title }), None),
            None => (None, Some(name)),
        };
        let rating_diff = end.and_then(|end| end.rating_change).map(|change| change[color]);
        Ok(Self { user, name, rating, rating_diff, provisional, ai_level, analysis: None })
    }
}
