//! The form with which a challenge or a seek says what game it wants.

use serde::Deserialize;
use serde::de::IgnoredAny;
use utoipa::ToSchema;

use crate::Result;
use crate::lichess::transport::Flag;
use crate::protocol::{Color, Computer, GameSetup, Problem, Variant};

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
    // Lichess's terms that cannot be kept here. To pass over one would start a game that nobody asked for.
    #[schema(ignore, value_type = Option<String>)]
    days: Option<IgnoredAny>,
    #[schema(ignore, value_type = Option<String>)]
    rules: Option<IgnoredAny>,
    #[schema(ignore, value_type = Option<String>)]
    users: Option<IgnoredAny>,
    #[schema(ignore, value_type = Option<String>)]
    rating_range: Option<IgnoredAny>,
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
    pub fn setup(&self) -> Result<GameSetup> {
        self.refuse_unsupported()?;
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
            number => Some(Computer::Level { level: number.parse().ok()? }),
        });
        computer.ok_or_else(|| Problem::invalid("Give a level from 1 to 12, or \"classic\"."))
    }

    pub fn keeps_alive(&self) -> bool {
        Flag::or(self.keep_alive_stream, false)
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
            _ => Err(Problem::invalid(
                "Give the clock in one way: clock.limit and clock.increment, or time and increment, or clock.",
            )),
        }
    }

    fn refuse_unsupported(&self) -> Result<()> {
        let unsupported = [
            ("days", self.days),
            ("rules", self.rules),
            ("users", self.users),
            ("ratingRange", self.rating_range),
            ("acceptByToken", self.accept_by_token),
        ];
        match unsupported.iter().find(|(_, value)| value.is_some()) {
            Some((name, _)) => Err(Problem::invalid(format!(
                "This server does not offer \"{name}\". Leave it out."
            ))),
            None => Ok(()),
        }
    }
}
