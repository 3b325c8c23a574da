//! What an organiser chooses. These types are stored, so no name in them may change.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabiya_rules::{Color, Period, TimeControl};
use ts_rs::TS;

use super::Refusal;
use crate::{System, TieBreak};

pub const MOST_SWISS_ROUNDS: usize = 100;
pub const MOST_ROUND_ROBIN_PLAYERS: usize = 50;
pub const MOST_MINUTES: u32 = 24 * 60;
pub const NAME_CHARACTERS: usize = 60;
const MOST_TIE_BREAKS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TournamentSettings")]
pub struct Settings {
    pub name: String,
    pub format: Format,
    /// A time control as text, such as `5+3`.
    pub clock: Option<String>,
    /// Games on screens change the players' ratings.
    pub rated: bool,
    pub chess960: bool,
    pub admission: Admission,
    /// A word that those who enter themselves must give.
    pub code: Option<String>,
    /// Where two players who both have a screen are seated at first. An arena has no wooden boards.
    pub on_screens: bool,
    /// A latecomer gets half a point, and each player may take one round off for half a point.
    pub half_point_byes: bool,
    /// When play begins by itself.
    pub starts_at: Option<i64>,
    /// How long after a round the next begins by itself. In an arena, the rest between two games.
    pub pause_seconds: Option<u32>,
    /// What the round's clock in the room counts down from.
    pub round_minutes: Option<u32>,
    /// None stands for the usual ones.
    pub tie_breaks: Vec<TieBreak>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "TournamentFormat")]
pub enum Format {
    Swiss { rounds: usize },
    RoundRobin { double: bool },
    Arena { minutes: u32, berserk: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Admission {
    /// Only the organiser enters players.
    Invited,
    Everyone,
}

impl Settings {
    /// For invited players, without a clock, and with every round started by hand.
    pub fn new(name: &str, format: Format) -> Settings {
        Settings {
            name: name.into(),
            format,
            clock: None,
            rated: false,
            chess960: false,
            admission: Admission::Invited,
            code: None,
            on_screens: true,
            half_point_byes: false,
            starts_at: None,
            pause_seconds: None,
            round_minutes: None,
            tie_breaks: Vec::new(),
        }
    }

    /// None for an arena.
    pub fn system(&self) -> Option<System> {
        match self.format {
            Format::Swiss { .. } => Some(System::Swiss),
            Format::RoundRobin { .. } => Some(System::RoundRobin),
            Format::Arena { .. } => None,
        }
    }

    pub fn is_arena(&self) -> bool {
        self.system().is_none()
    }

    pub fn tie_breaks(&self) -> &[TieBreak] {
        match self.system() {
            None => &[],
            Some(system) if self.tie_breaks.is_empty() => system.usual_tie_breaks(),
            Some(_) => &self.tie_breaks,
        }
    }

    /// With no time but the increment, there is nothing to give up.
    pub fn allows_berserk(&self) -> bool {
        matches!(self.format, Format::Arena { berserk: true, .. })
            && self.first_period().is_some_and(|period| !period.time.is_zero())
    }

    /// What a player has for 40 moves.
    pub(super) fn expected_time(&self) -> Duration {
        self.first_period().map_or(Duration::ZERO, |period| period.time + 40 * period.increment)
    }

    fn first_period(&self) -> Option<Period> {
        let control: TimeControl = self.clock.as_ref()?.parse().ok()?;
        control.periods(Color::White).first().copied()
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        self.code.as_deref().map_or(Ok(()), check_name)?;
        let is_minutes = |minutes| (1..=MOST_MINUTES).contains(&minutes);
        match self.format {
            Format::Swiss { rounds } if !(1..=MOST_SWISS_ROUNDS).contains(&rounds) => {
                Err(Refusal::RoundCount)
            }
            Format::Arena { minutes, .. } if !is_minutes(minutes) => Err(Refusal::Duration),
            Format::Arena { .. } if self.first_period().is_none() => Err(Refusal::ArenaNeedsClock),
            _ if !self.round_minutes.is_none_or(is_minutes) => Err(Refusal::Duration),
            _ if self.pause_seconds > Some(60 * MOST_MINUTES) => Err(Refusal::Duration),
            _ if self.tie_breaks.len() > MOST_TIE_BREAKS => Err(Refusal::TooManyTieBreaks),
            _ => Ok(()),
        }
    }
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    let is_fit = !name.trim().is_empty()
        && name.chars().count() <= NAME_CHARACTERS
        && !name.contains(char::is_control);
    is_fit.then_some(()).ok_or(Refusal::BadName)
}
