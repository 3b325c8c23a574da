//! The words that stored games are written in. The web app speaks them too, but here they may never be renamed.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use tabiya_rules::{self as rules, Cause};
use ts_rs::TS;

/// Eight letters and digits. A challenge and the game that comes of it share one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct GameId([u8; GameId::LENGTH]);

impl GameId {
    pub const LENGTH: usize = 8;

    pub fn parse(text: &str) -> Option<Self> {
        let bytes: [u8; Self::LENGTH] = text.as_bytes().try_into().ok()?;
        bytes.iter().all(u8::is_ascii_alphanumeric).then_some(Self(bytes))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("an id is eight letters and digits")
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.as_str().to_owned()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Color {
    White,
    Black,
}

impl Color {
    pub const ALL: [Self; 2] = [Self::White, Self::Black];
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }
}

impl From<rules::Color> for Color {
    fn from(color: rules::Color) -> Self {
        color.pick(Self::White, Self::Black)
    }
}

impl From<Color> for rules::Color {
    fn from(color: Color) -> Self {
        if color == Color::White { Self::White } else { Self::Black }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ByColor<T> {
    pub white: T,
    pub black: T,
}

impl<T> ByColor<T> {
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        Self { white: value(Color::White), black: value(Color::Black) }
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        if color == Color::White { &self.white } else { &self.black }
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        if color == Color::White { &mut self.white } else { &mut self.black }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Variant {
    Standard,
    Chess960,
}

impl From<rules::Variant> for Variant {
    fn from(variant: rules::Variant) -> Self {
        if variant == rules::Variant::Chess960 { Self::Chess960 } else { Self::Standard }
    }
}

impl From<Variant> for rules::Variant {
    fn from(variant: Variant) -> Self {
        if variant == Variant::Chess960 { Self::Chess960 } else { Self::Standard }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Speed {
    UltraBullet,
    Bullet,
    Blitz,
    Rapid,
    Classical,
    /// Very long clocks, and games without one.
    Correspondence,
}

impl Speed {
    pub const ALL: [Self; 6] = [
        Self::UltraBullet,
        Self::Bullet,
        Self::Blitz,
        Self::Rapid,
        Self::Classical,
        Self::Correspondence,
    ];
}

/// One of the computer's opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Computer {
    /// From 1 to 12.
    Level {
        level: u8,
    },
    /// Plays like a person of this rating, from 400 to 2400.
    Rated {
        rating: u16,
    },
    Classic,
}

/// What a player can ask of a game against the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct ComputerOptions {
    /// It takes as long over a move as a person might.
    pub takes_time: bool,
    /// The result decides how strong the next such opponent is.
    pub follows: bool,
    /// Moves that stand on the board when the game begins, as they were typed.
    pub opening: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameEnd {
    /// None for a draw and for an aborted game.
    pub winner: Option<Color>,
    pub cause: EndCause,
    pub rating_change: Option<ByColor<i32>>,
    /// Not the rating at the start plus the change, if another game has ended meanwhile. Early games lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rating_after: Option<ByColor<i32>>,
}

impl GameEnd {
    pub fn unrated(winner: Option<Color>, cause: EndCause) -> Self {
        Self { winner, cause, rating_change: None, rating_after: None }
    }

    /// None for an aborted game.
    pub fn result_for(self, color: Color) -> Option<GameResult> {
        match self.winner {
            _ if self.cause == EndCause::Aborted => None,
            None => Some(GameResult::Draw),
            Some(winner) if winner == color => Some(GameResult::Win),
            Some(_) => Some(GameResult::Loss),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum EndCause {
    Aborted,
    /// The loser never began to play. It changes no rating.
    Forfeit,
    Checkmate,
    /// A draw when the other side could not have mated.
    Resignation,
    /// A draw when the other side could not have mated.
    Timeout,
    /// Claimed against a player who left.
    Abandoned,
    Agreement,
    Stalemate,
    InsufficientMaterial,
    DeadPosition,
    Threefold,
    Fivefold,
    FiftyMoves,
    SeventyFiveMoves,
}

impl From<Cause> for EndCause {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::Checkmate => Self::Checkmate,
            Cause::Resignation => Self::Resignation,
            Cause::Timeout => Self::Timeout,
            Cause::Abandonment => Self::Abandoned,
            Cause::Agreement => Self::Agreement,
            Cause::Stalemate => Self::Stalemate,
            Cause::InsufficientMaterial => Self::InsufficientMaterial,
            Cause::Threefold => Self::Threefold,
            Cause::Fivefold => Self::Fivefold,
            Cause::FiftyMoves => Self::FiftyMoves,
            Cause::SeventyFiveMoves => Self::SeventyFiveMoves,
            // `Cause` may grow, and a test finds a new one that is missing here.
            _ => Self::DeadPosition,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameResult {
    Win,
    Draw,
    Loss,
}

#[test]
fn each_cause_is_stored_under_its_own_name() {
    for &cause in Cause::ALL {
        let name = format!("{cause:?}").replace("Abandonment", "Abandoned");
        assert_eq!(format!("{:?}", EndCause::from(cause)), name);
    }
}
