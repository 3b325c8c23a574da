//! Small values that several answers share.

use axum::Json;
use serde::Serialize;
use tabiya_engine::{Level, Rating};
use tabiya_rules::{Position, TimeControl};
use utoipa::ToSchema;

use crate::Result;
use crate::games::setup;
use crate::platform::Platform;
use crate::platform::identity::COMPUTER;
use crate::protocol::{self, Computer, EndCause, GameEnd, PlayerKind, PlayerView, Speed};

/// Half-moves at the end of a running game that programs of others do not get, so that none can feed a player moves.
const WITHHELD_PLIES: usize = 3;
/// What Lichess's clocks show in a game without one.
pub const UNLIMITED_MS: u64 = i32::MAX as u64;

pub fn plies_shown(played: usize, may_see_all: bool) -> usize {
    if may_see_all { played } else { played.saturating_sub(WITHHELD_PLIES) }
}

/// The answer of a route that has nothing to say.
#[derive(Serialize, ToSchema)]
pub struct Done {
    ok: bool,
}

impl Done {
    pub fn after(result: Result<()>) -> Result<Json<Self>> {
        result.map(|()| Json(Self { ok: true }))
    }
}

/// How a game stands. `timeout` is a claim against a player who left, and `outoftime` a fallen flag. Without a
/// `winner`, these and `resign` are draws.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Started = 20,
    Aborted = 25,
    Mate = 30,
    Resign = 31,
    Stalemate = 32,
    Timeout = 33,
    Draw = 34,
    OutOfTime = 35,
    #[serde(rename = "noStart")]
    NoStart = 37,
}

impl Status {
    pub fn of(end: Option<GameEnd>) -> Self {
        end.map_or(Self::Started, |end| match end.cause {
            EndCause::Aborted => Self::Aborted,
            EndCause::Forfeit => Self::NoStart,
            EndCause::Checkmate => Self::Mate,
            EndCause::Resignation => Self::Resign,
            EndCause::Stalemate => Self::Stalemate,
            EndCause::Abandoned => Self::Timeout,
            EndCause::Timeout => Self::OutOfTime,
            EndCause::Agreement
            | EndCause::InsufficientMaterial
            | EndCause::DeadPosition
            | EndCause::Threefold
            | EndCause::Fivefold
            | EndCause::FiftyMoves
            | EndCause::SeventyFiveMoves => Self::Draw,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct Variant {
    /// `standard`, `chess960` or `fromPosition`.
    pub key: &'static str,
    name: &'static str,
    short: &'static str,
}

impl Variant {
    pub const STANDARD: Self = Self { key: "standard", name: "Standard", short: "Std" };

    pub fn of(variant: protocol::Variant, start_fen: Option<&str>) -> Self {
        if variant == protocol::Variant::Chess960 {
            Self { key: "chess960", name: "Chess960", short: "960" }
        } else if start_fen.is_some_and(|fen| fen != Position::start().fen()) {
            Self { key: "fromPosition", name: "From Position", short: "FEN" }
        } else {
            Self::STANDARD
        }
    }
}

/// The kind of game: its speed, or Chess960.
#[derive(Serialize, ToSchema)]
pub struct Perf {
    pub name: &'static str,
    /// One character, which needs no special font.
    icon: char,
}

impl Perf {
    pub fn of(variant: protocol::Variant, speed: Speed) -> Self {
        let (_, name, icon) = perf(variant, speed);
        Self { name, icon }
    }
}

pub fn perf_key(variant: protocol::Variant, speed: Speed) -> &'static str {
    perf(variant, speed).0
}

fn perf(variant: protocol::Variant, speed: Speed) -> (&'static str, &'static str, char) {
    match speed {
        _ if variant == protocol::Variant::Chess960 => ("chess960", "Chess960", '🎲'),
        Speed::UltraBullet => ("ultraBullet", "UltraBullet", '🚀'),
        Speed::Bullet => ("bullet", "Bullet", '⚡'),
        Speed::Blitz => ("blitz", "Blitz", '🔥'),
        Speed::Rapid => ("rapid", "Rapid", '🐇'),
        Speed::Classical => ("classical", "Classical", '🐢'),
        Speed::Correspondence => ("correspondence", "Correspondence", '✉'),
    }
}

/// One side of a game or a challenge.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    /// The name in lower case, or `computer`. A deleted account has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub name: String,
    /// `BOT` for a bot account.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<i32>,
    pub provisional: bool,
    /// The computer's level. The classic opponent has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ai_level: Option<u8>,
}

impl Player {
    pub async fn of(platform: &Platform, player: &PlayerView) -> Result<Self> {
        let name = player.name.to_string();
        Ok(Self {
            id: match player.kind {
                PlayerKind::Account | PlayerKind::Guest => Some(user_id(&name)),
                PlayerKind::Computer => Some(COMPUTER.to_owned()),
                PlayerKind::Deleted => None,
            },
            title: title(platform, &name).await?,
            name,
            rating: player.rating,
            provisional: player.provisional,
            ai_level: match player.computer {
                Some(Computer::Level { level }) => Some(level),
                Some(Computer::Rated { rating }) => {
                    Some(Level::nearest(Rating::nearest(rating.into())).get())
                }
                _ => None,
            },
        })
    }
}

pub fn user_id(name: &str) -> String {
    name.to_lowercase()
}

pub async fn title(platform: &Platform, name: &str) -> Result<Option<&'static str>> {
    Ok(platform.store.is_bot(name).await?.then_some("BOT"))
}

/// Lichess knows only a time and an increment, so that is White's first period.
pub struct Control {
    pub whole: TimeControl,
    pub first: tabiya_rules::Period,
}

impl Control {
    pub fn parse(text: Option<&str>) -> Result<Option<Self>> {
        let first = |whole: TimeControl| Self {
            first: whole.periods(tabiya_rules::Color::White)[0],
            whole,
        };
        Ok(setup::time_control(text)?.map(first))
    }
}
