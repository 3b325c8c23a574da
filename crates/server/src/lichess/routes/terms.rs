//! The form with which a challenge or a seek says what game it wants.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde::de::IgnoredAny;
use tabiya_engine::Opponent;
use tabiya_store::{ChallengeDetails, name_key, now};
use utoipa::ToSchema;

use crate::Result;
use crate::games::computer;
use crate::lichess::transport::{Flag, List};
use crate::platform::limits;
use crate::protocol::{Color, Computer, GameSetup, Variant};

const NAME_CHARACTERS: usize = 200;

/// The route that the terms were sent to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Seek,
    Challenge,
    OpenChallenge,
    Computer,
    BulkPairing,
}

/// Give the clock in one of its three ways, or not at all for a game without one.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    rated: Option<Flag>,
    /// Seconds.
    #[serde(rename = "clock.limit")]
    clock_limit: Option<f64>,
    /// Seconds.
    #[serde(rename = "clock.increment")]
    clock_increment: Option<f64>,
    /// Minutes, as Lichess's seeks give it.
    time: Option<f64>,
    /// Seconds, with `time`.
    increment: Option<f64>,
    /// Any of Tabiya's time controls, such as `5+3`, `15d5` or `40/90+30,30+30`. Not on Lichess.
    clock: Option<String>,
    color: Option<ColorChoice>,
    variant: Option<VariantChoice>,
    /// The position to start from.
    fen: Option<String>,
    /// Against the computer: 1 to 12, or `classic`.
    level: Option<String>,
    /// For a challenge: answer with a stream, and cancel the challenge if that is closed first.
    keep_alive_stream: Option<Flag>,
    /// For a seek: the opponent's rating, such as `1400-1800`.
    rating_range: Option<String>,
    /// For an open challenge: its two players, with a comma between. You must be one.
    users: Option<String>,
    /// For a challenge: a title of up to 200 characters.
    name: Option<String>,
    /// For a challenge: when to cancel it, in milliseconds since 1970. At most a day ahead.
    expires_at: Option<i64>,
    /// For a bulk pairing: each game's API tokens as `WHITE:BLACK`, with commas between games.
    pub players: Option<String>,
    /// For a bulk pairing: refused unless it has passed, because the games start at once.
    pair_at: Option<i64>,
    // Lichess's terms that cannot be kept here. To pass over one would start a game that nobody asked for.
    #[schema(ignore, value_type = Option<String>)]
    days: Option<IgnoredAny>,
    #[schema(ignore, value_type = Option<String>)]
    rules: Option<IgnoredAny>,
    #[schema(ignore, value_type = Option<String>)]
    start_clocks_at: Option<IgnoredAny>,
    #[schema(ignore, value_type = Option<String>)]
    accept_by_token: Option<IgnoredAny>,
}

/// The colour of whoever asks.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum ColorChoice {
    White,
    Black,
    Random,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum VariantChoice {
    Standard,
    Chess960,
    FromPosition,
}

impl Terms {
    pub fn setup(&self, purpose: Purpose) -> Result<GameSetup> {
        self.refuse_unsupported(purpose)?;
        Ok(GameSetup {
            clock: self.clock()?,
            rated: Flag::or(self.rated, false),
            color: match self.color {
                Some(ColorChoice::White) => Some(Color::White),
                Some(ColorChoice::Black) => Some(Color::Black),
                Some(ColorChoice::Random) | None => None,
            },
            variant: match self.variant {
                Some(VariantChoice::Chess960) => Variant::Chess960,
                _ => Variant::Standard,
            },
            fen: self.fen.clone(),
        })
    }

    pub fn computer(&self) -> Result<Computer> {
        let computer = self.level.as_deref().and_then(|level| match level {
            "classic" => Some(Computer::Classic),
            number => Opponent::from_number(number.parse().ok()?).ok().map(computer::stored),
        });
        computer.ok_or(problem!(Invalid, "api-level-form"))
    }

    pub fn keeps_alive(&self) -> bool {
        Flag::or(self.keep_alive_stream, false)
    }

    pub fn ratings(&self) -> Result<Option<RangeInclusive<i32>>> {
        let read = |text: &str| {
            let (low, high) = text.split_once('-')?;
            Some(low.trim().parse().ok()?..=high.trim().parse().ok()?).filter(|it| !it.is_empty())
        };
        let unreadable = || problem!(Invalid, "api-rating-range-form");
        self.rating_range.as_deref().map(|text| read(text).ok_or_else(unreadable)).transpose()
    }

    /// The one of `users` who is not `own`.
    pub fn invited(&self, own: &str) -> Result<Option<String>> {
        let Some(users) = self.users.clone().map(List::new) else { return Ok(None) };
        match users.at_most(2)?[..] {
            [one, other] if name_key(one) == name_key(own) => Ok(Some(other.to_owned())),
            [other, one] if name_key(one) == name_key(own) => Ok(Some(other.to_owned())),
            _ => Err(problem!(Invalid, "api-users-form")),
        }
    }

    pub fn details(&self) -> Result<ChallengeDetails> {
        let is_fit = |name: &String| {
            name.chars().count() <= NAME_CHARACTERS && !name.contains(char::is_control)
        };
        let fits = self.name.as_ref().is_none_or(is_fit);
        require!(fits, Invalid, "api-name-form", limit = NAME_CHARACTERS);
        let life = now()..=now() + limits::CHALLENGE_LIFE.as_millis() as i64;
        let is_in_time = self.expires_at.is_none_or(|time| life.contains(&time));
        require!(is_in_time, Invalid, "api-expiry-form");
        Ok(ChallengeDetails {
            name: self.name.clone(),
            expires_at: self.expires_at,
            decline_reason: None,
        })
    }

    /// As text for the rules to read, which also judge the numbers.
    fn clock(&self) -> Result<Option<String>> {
        match (&self.clock, (self.clock_limit, self.clock_increment), (self.time, self.increment)) {
            (text, (None, None), (None, None)) => Ok(text.clone()),
            (None, (Some(seconds), increment), (None, None)) => {
                Ok(Some(format!("{seconds}s+{}", increment.unwrap_or(0.0))))
            }
            (None, (None, None), (Some(minutes), increment)) => {
                Ok(Some(format!("{minutes}+{}", increment.unwrap_or(0.0))))
            }
            _ => Err(problem!(Invalid, "api-clock-form")),
        }
    }

    fn refuse_unsupported(&self, purpose: Purpose) -> Result<()> {
        let unsupported = [
            ("days", self.days.is_some()),
            ("rules", self.rules.is_some()),
            ("acceptByToken", self.accept_by_token.is_some()),
            ("startClocksAt", self.start_clocks_at.is_some()),
            ("pairAt", self.pair_at.is_some_and(|time| time > now())),
            ("users", self.users.is_some() && purpose != Purpose::OpenChallenge),
            ("ratingRange", self.rating_range.is_some() && purpose != Purpose::Seek),
        ];
        match unsupported.iter().find(|&&(_, is_given)| is_given) {
            Some((name, _)) => Err(problem!(Invalid, "api-unsupported", name)),
            None => Ok(()),
        }
    }
}
