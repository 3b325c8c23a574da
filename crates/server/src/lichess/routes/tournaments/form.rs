//! The forms that make a tournament.

use std::collections::HashMap;

use serde::Deserialize;
use tabiya_store::{User, now};
use tabiya_tournament::{Admission, Format, Settings, TieBreak};
use utoipa::ToSchema;

use crate::Result;
use crate::lichess::transport::Flag;

/// Lichess's word for rounds that the organiser starts.
const BY_HAND: i64 = 99_999_999;

/// Lichess's other terms that would change who plays or what counts are refused.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TournamentForm {
    /// Up to 60 characters. Without one, your own.
    name: Option<String>,
    /// True unless you say otherwise, or the variant is `chess960`.
    rated: Option<Flag>,
    /// `standard` or `chess960`.
    variant: Option<String>,
    /// What players must give to join.
    password: Option<String>,
    /// For a Swiss, in seconds.
    #[serde(rename = "clock.limit")]
    clock_limit: Option<f64>,
    /// For a Swiss, in seconds.
    #[serde(rename = "clock.increment")]
    increment: Option<f64>,
    /// For a Swiss.
    nb_rounds: Option<usize>,
    /// For a Swiss, in milliseconds since 1970. Without it, in ten minutes.
    starts_at: Option<i64>,
    /// For a Swiss, the seconds between rounds: 30 without it or with -1, and 99999999 to start each in the browser.
    round_interval: Option<i64>,
    /// For an arena, in minutes.
    clock_time: Option<f64>,
    /// For an arena, in seconds.
    clock_increment: Option<f64>,
    /// How long an arena lasts.
    minutes: Option<u32>,
    /// Until an arena begins: 5 without it.
    wait_minutes: Option<u16>,
    /// For an arena, in milliseconds since 1970, in place of `waitMinutes`.
    start_date: Option<i64>,
    /// For an arena. True unless you say otherwise.
    berserkable: Option<Flag>,
    #[schema(ignore, value_type = Option<String>)]
    streakable: Option<Flag>,
    #[serde(flatten)]
    #[schema(ignore, value_type = Option<String>)]
    others: HashMap<String, String>,
}

fn given<T>(value: Option<T>, field: &str) -> Result<T> {
    value.ok_or_else(|| problem!(Invalid, "api-tournament-field-missing", field))
}

impl TournamentForm {
    pub fn swiss(&self, user: &User) -> Result<Settings> {
        let clock = format!(
            "{}s+{}",
            given(self.clock_limit, "clock.limit")?,
            self.increment.unwrap_or(0.0)
        );
        let format = Format::Swiss { rounds: given(self.nb_rounds, "nbRounds")? };
        Ok(Settings {
            starts_at: Some(self.starts_at.unwrap_or(now() + 10 * 60_000)),
            pause_seconds: match self.round_interval {
                Some(BY_HAND) => None,
                None | Some(..0) => Some(30),
                Some(seconds) => Some(seconds.try_into().unwrap_or(u32::MAX)),
            },
            half_point_byes: true,
            tie_breaks: vec![TieBreak::SonnebornBerger { cut: 0 }],
            ..self.settings(user, format, clock)?
        })
    }

    pub fn arena(&self, user: &User) -> Result<Settings> {
        let clock = format!(
            "{}+{}",
            given(self.clock_time, "clockTime")?,
            self.clock_increment.unwrap_or(0.0)
        );
        let (minutes, berserk) =
            (given(self.minutes, "minutes")?, Flag::or(self.berserkable, true));
        let soon = now() + 60_000 * i64::from(self.wait_minutes.unwrap_or(5));
        let starts_at = Some(self.start_date.unwrap_or(soon));
        Ok(Settings {
            starts_at,
            ..self.settings(user, Format::Arena { minutes, berserk }, clock)?
        })
    }

    fn settings(&self, user: &User, format: Format, clock: String) -> Result<Settings> {
        let is_harmful = |field: &&str| {
            ["conditions.", "position", "teamBattle", "forbiddenPairings", "manualPairings"]
                .iter()
                .any(|start| field.starts_with(start))
        };
        let variant = self.variant.as_deref().unwrap_or("standard");
        let unsupported = self.others.keys().map(String::as_str).find(is_harmful);
        let unsupported =
            unsupported.or((!Flag::or(self.streakable, true)).then_some("streakable"));
        if let Some(field) =
            unsupported.or(Some(variant).filter(|it| !["standard", "chess960"].contains(it)))
        {
            return Err(problem!(Invalid, "api-tournament-field-unsupported", field));
        }
        let chess960 = variant == "chess960";
        Ok(Settings {
            clock: Some(clock),
            rated: Flag::or(self.rated, !chess960),
            chess960,
            admission: Admission::Everyone,
            code: self.password.clone(),
            ..Settings::new(self.name.as_ref().unwrap_or(&user.name), format)
        })
    }
}
