//! What we read of the Board API's messages.

use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;
use tabiya_i18n::{Message, msg};
use tabiya_rules::{Cause, Color, Game, Outcome, Position, Record, TimeControl, Variant};

use crate::language::word;

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Person {
    pub id: String,
    #[serde(alias = "username")]
    pub name: Option<String>,
    pub rating: Option<i32>,
    pub ai_level: Option<u8>,
}

impl Person {
    /// The classic opponent has no level, and older servers give the computer no id.
    pub fn is_computer(&self) -> bool {
        self.ai_level.is_some() || matches!(self.id.as_str(), "" | "computer")
    }

    pub fn label(&self) -> String {
        match (&self.name, self.ai_level, self.rating) {
            (Some(name), None, Some(rating)) => format!("{name} ({rating})"),
            _ => word(&self.plain_name()),
        }
    }

    pub fn plain_name(&self) -> Message {
        match (&self.name, self.ai_level) {
            (Some(name), _) => Message::verbatim(name),
            (None, Some(level)) => msg!("terminal-server-level", level),
            (None, None) => msg!("terminal-anonymous"),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Playing {
    pub now_playing: Vec<GameRef>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameRef {
    pub game_id: String,
    #[serde(default)]
    pub opponent: Person,
}

#[derive(Deserialize)]
pub struct ChallengeStatus {
    pub status: String,
}

/// A challenge or a game that has just been made.
#[derive(Deserialize)]
pub struct Created {
    pub id: String,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum AccountEvent {
    GameStart { game: GameRef },
    Challenge { challenge: Challenge },
    ChallengeCanceled { challenge: Created },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Challenge {
    pub id: String,
    pub challenger: Person,
    #[serde(default)]
    pub rated: bool,
    #[serde(default)]
    time_control: serde_json::Value,
}

impl Challenge {
    pub fn clock(&self) -> String {
        self.time_control["show"].as_str().map_or_else(|| tr!("terminal-no-clock"), String::from)
    }
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GameEvent {
    GameFull(Box<GameFull>),
    GameState(GameState),
    ChatLine { username: String, text: String },
    OpponentGone { gone: bool, claim_win_in_seconds: Option<u64> },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameFull {
    pub id: String,
    pub white: Person,
    pub black: Person,
    #[serde(default)]
    pub rated: bool,
    variant: Keyed,
    initial_fen: String,
    /// In the notation of the rules.
    time_control: Option<String>,
    pub state: GameState,
}

#[derive(Deserialize)]
struct Keyed {
    key: String,
}

impl GameFull {
    pub fn start(&self) -> Result<Position> {
        let variant = match self.variant.key.as_str() {
            "standard" | "fromPosition" => Variant::Standard,
            "chess960" => Variant::Chess960,
            variant => anyhow::bail!(tr!("terminal-unknown-variant", variant)),
        };
        let usual = Position::start().fen();
        let fen = if self.initial_fen == "startpos" { &usual } else { &self.initial_fen };
        Ok(Position::from_fen(fen, variant)?)
    }

    pub fn control(&self) -> Option<TimeControl> {
        self.time_control.as_ref()?.parse().ok()
    }
}

/// All that changes in a game. Each one replaces the last, so none can be missed.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct GameState {
    moves: String,
    status: String,
    winner: Option<String>,
    wtime: u64,
    btime: u64,
    /// The side whose clock runs, and how long it still stands first.
    running: Option<String>,
    delay: u64,
    wdraw: bool,
    bdraw: bool,
    wtakeback: bool,
    btakeback: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Takeback,
}

impl Offer {
    pub const ALL: [Offer; 2] = [Offer::Draw, Offer::Takeback];

    pub fn name(self) -> &'static str {
        match self {
            Offer::Draw => "draw",
            Offer::Takeback => "takeback",
        }
    }
}

impl GameState {
    pub fn is_over(&self) -> bool {
        !matches!(self.status.as_str(), "" | "created" | "started")
    }

    /// What `color`'s clock shows when this state is `age` old.
    pub fn time_left(&self, color: Color, age: Duration) -> Duration {
        let is_running = self.running.as_deref() == Some(color.name());
        let spent = age.saturating_sub(Duration::from_millis(self.delay));
        let time = Duration::from_millis(color.pick(self.wtime, self.btime));
        if is_running { time.saturating_sub(spent) } else { time }
    }

    pub fn offers(&self, color: Color, offer: Offer) -> bool {
        match offer {
            Offer::Draw => color.pick(self.wdraw, self.bdraw),
            Offer::Takeback => color.pick(self.wtakeback, self.btakeback),
        }
    }

    /// The game, ended as the server says. One that was called off has no outcome.
    pub fn game(&self, start: Position) -> Result<Game> {
        let mut record = Record::new(start);
        for uci in self.moves.split_whitespace() {
            record.play(record.position().parse_uci(uci)?)?;
        }
        let cause = match self.status.as_str() {
            "resign" => Some(Cause::Resignation),
            "outoftime" => Some(Cause::Timeout),
            "timeout" => Some(Cause::Abandonment),
            "draw" => Some(record.claim().unwrap_or(Cause::Agreement)),
            _ => None,
        };
        let mut game = Game::from_record(record);
        if let Some(cause) = cause {
            let winner =
                Color::ALL.into_iter().find(|side| self.winner.as_deref() == Some(side.name()));
            // An end that the board shows is there already.
            game.end(Outcome { winner, cause }).ok();
        }
        Ok(game)
    }
}
