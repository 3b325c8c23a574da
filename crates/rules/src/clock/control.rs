use std::num::NonZeroU32;
use std::time::Duration;

use thiserror::Error;

use crate::{ByColor, Color};

pub(crate) const MOST_PERIODS: usize = 8;
const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 60 * 60);
/// What a game of increment alone starts with at least, so that the first move can be made.
const LEAST_START: Duration = Duration::from_secs(3);

/// One stage of a time control. To make one, set fields of the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Period {
    /// How many moves it lasts; `None` for the rest of the game. A last period with a count repeats.
    pub moves: Option<NonZeroU32>,
    /// Added to the clock when the period begins.
    pub time: Duration,
    /// Added after each move.
    pub increment: Duration,
    /// How long the clock waits on each turn before it runs.
    pub delay: Duration,
}

/// How much time each side gets. `FromStr` and `Display` use this notation:
///
/// | Text | Meaning |
/// | --- | --- |
/// | `5+3` | 5 minutes, and 3 seconds after each move |
/// | `0.5+0`, `30s` | half a minute |
/// | `15d5` | 15 minutes, and a delay of 5 seconds on each move |
/// | `40/90+30,30+30` | 40 moves in 90 minutes, then 30 more minutes, with 30 seconds a move |
/// | `5+3:3+0` | White's control, then Black's |
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    periods: ByColor<Vec<Period>>,
}

/// Why there is no such time control.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", crate::words::english(&self.message()))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum TimeControlError {
    Syntax(String),
    NoTime,
    TooLong,
    PeriodCount,
    EndlessPeriod,
}

impl TimeControl {
    /// Each side's periods, in order.
    pub fn new(periods: ByColor<Vec<Period>>) -> Result<TimeControl, TimeControlError> {
        Color::ALL.into_iter().try_for_each(|color| check(&periods[color]))?;
        Ok(TimeControl { periods })
    }

    /// The same time and increment for both sides and the whole game.
    pub fn simple(time: Duration, increment: Duration) -> Result<TimeControl, TimeControlError> {
        TimeControl::new(ByColor::from_fn(|_| {
            vec![Period { time, increment, ..Period::default() }]
        }))
    }

    /// One side's periods; there is at least one.
    pub fn periods(&self, color: Color) -> &[Period] {
        &self.periods[color]
    }

    /// What `color`'s clock shows at the start.
    pub fn initial_time(&self, color: Color) -> Duration {
        let first = self.periods[color][0];
        if first.time.is_zero() { first.increment.max(LEAST_START) } else { first.time }
    }

    /// The period of the move after `moves_made`, and how many of its moves are left.
    pub(super) fn period_after(&self, color: Color, moves_made: u32) -> (Period, Option<u32>) {
        let periods = &self.periods[color];
        let (mut index, mut made) = (0, moves_made);
        while let Some(moves) = periods[index].moves {
            if made < moves.get() || index + 1 == periods.len() {
                return (periods[index], Some(moves.get() - made % moves));
            }
            made -= moves.get();
            index += 1;
        }
        (periods[index], None)
    }
}

fn check(periods: &[Period]) -> Result<(), TimeControlError> {
    let longest = |period: &Period| period.time.max(period.increment).max(period.delay);
    match periods.split_last() {
        None => Err(TimeControlError::PeriodCount),
        _ if periods.len() > MOST_PERIODS => Err(TimeControlError::PeriodCount),
        Some((_, earlier)) if earlier.iter().any(|period| period.moves.is_none()) => {
            Err(TimeControlError::EndlessPeriod)
        }
        _ if longest(&periods[0]).is_zero() => Err(TimeControlError::NoTime),
        _ if periods.iter().any(|period| longest(period) > LONGEST_TIME) => {
            Err(TimeControlError::TooLong)
        }
        _ => Ok(()),
    }
}
