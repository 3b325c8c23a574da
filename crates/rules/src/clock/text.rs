//! The notation of time controls.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::{Period, TimeControl, TimeControlError};
use crate::notation::excerpt;
use crate::{ByColor, Color};

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<TimeControl, TimeControlError> {
        let side = |periods: &str| {
            let periods: Option<Vec<Period>> = periods.split(',').map(period).collect();
            periods.ok_or_else(|| TimeControlError::Syntax(excerpt(text)))
        };
        // Whoever types `1:30` means one length of time, not one minute against thirty.
        if text.contains(':') && !text.contains(['+', '|', '/', 'd', 'D']) {
            return Err(TimeControlError::Syntax(excerpt(text)));
        }
        let lower = text.to_ascii_lowercase();
        let (white, black) = lower.split_once(':').unwrap_or((&lower, &lower));
        TimeControl::new(ByColor::new(side(white)?, side(black)?))
    }
}

/// `[MOVES/]TIME[+INCREMENT][dDELAY]`
fn period(text: &str) -> Option<Period> {
    let (moves, text) = match text.split_once('/') {
        Some((moves, rest)) => (Some(moves.trim().parse().ok()?), rest),
        None => (None, text),
    };
    let (text, delay) = text.split_once('d').unwrap_or((text, "0"));
    let (time, increment) = text.split_once(['+', '|']).unwrap_or((text, "0"));
    Some(Period {
        moves,
        time: duration(time, 60.0)?,
        increment: duration(increment, 1.0)?,
        delay: duration(delay, 1.0)?,
    })
}

/// A decimal number of units, or of seconds if it ends in `s`, to the millisecond.
fn duration(text: &str, seconds_per_unit: f64) -> Option<Duration> {
    let text = text.trim();
    let (number, scale) = text.strip_suffix('s').map_or((text, seconds_per_unit), |n| (n, 1.0));
    let is_decimal = number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let number: f64 = number.parse().ok().filter(|_| is_decimal)?;
    Some(Duration::from_millis((number * scale * 1000.0).round() as u64))
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = Color::ALL.map(|color| {
            self.periods(color).iter().map(Period::to_string).collect::<Vec<_>>().join(",")
        });
        if white == black { f.write_str(&white) } else { write!(f, "{white}:{black}") }
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        if let Some(moves) = self.moves {
            write!(f, "{moves}/")?;
        }
        match self.time.as_millis() % 60_000 {
            0 => write!(f, "{}", self.time.as_secs() / 60)?,
            _ => write!(f, "{}s", seconds(self.time))?,
        }
        if self.delay.is_zero() || !self.increment.is_zero() {
            write!(f, "+{}", seconds(self.increment))?;
        }
        if !self.delay.is_zero() {
            write!(f, "d{}", seconds(self.delay))?;
        }
        Ok(())
    }
}
