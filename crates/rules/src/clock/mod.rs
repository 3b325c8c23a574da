//! Chess clocks. They never look at the time: whoever runs the game measures each turn and says how
//! long it took, so pauses, lag and restarts need no special case here.

mod control;
mod text;

use std::time::Duration;

pub(crate) use control::MOST_PERIODS;
pub use control::{Period, TimeControl, TimeControlError};

use crate::{ByColor, Color};

/// Both players' times at the start of a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    first_moves_free: bool,
    reading: Reading,
}

/// The part of a clock that moves change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub time_left: ByColor<Duration>,
    moves_made: ByColor<u32>,
}

impl Clock {
    /// A clock that runs from the first move, as over the board.
    pub fn new(control: TimeControl) -> Clock {
        let time_left = ByColor::from_fn(|color| control.initial_time(color));
        let reading = Reading { time_left, moves_made: ByColor::default() };
        Clock { control, first_moves_free: false, reading }
    }

    /// Makes each side's first move cost nothing and earn nothing, as is usual online.
    #[must_use]
    pub fn with_free_first_moves(self) -> Clock {
        Clock { first_moves_free: true, ..self }
    }

    /// The rules that it keeps.
    pub fn control(&self) -> &TimeControl {
        &self.control
    }

    /// What `color`'s clock shows before its turn.
    pub fn time_left(&self, color: Color) -> Duration {
        self.reading.time_left[color]
    }

    /// Corrects what `color`'s clock shows.
    pub fn set_time_left(&mut self, color: Color, time: Duration) {
        self.reading.time_left[color] = time;
    }

    /// What `color`'s clock shows `spent` into its turn.
    pub fn time_left_after(&self, color: Color, spent: Duration) -> Duration {
        if self.is_free(color) {
            return self.time_left(color);
        }
        self.time_left(color).saturating_sub(spent.saturating_sub(self.period(color).delay))
    }

    /// How long `color` may think before its flag falls; no limit on a free first move.
    pub fn allowance(&self, color: Color) -> Option<Duration> {
        (!self.is_free(color))
            .then(|| self.time_left(color).saturating_add(self.period(color).delay))
    }

    /// The period in which `color`'s next move falls.
    pub fn period(&self, color: Color) -> Period {
        self.control.period_after(color, self.reading.moves_made[color]).0
    }

    /// How many moves `color` must still make to get more time, if more is to come.
    pub fn moves_to_go(&self, color: Color) -> Option<u32> {
        self.control.period_after(color, self.reading.moves_made[color]).1
    }

    /// Charges `color` for a move made within its [`Clock::allowance`], and adds what it earns.
    pub fn press(&mut self, color: Color, spent: Duration) {
        let increment =
            if self.is_free(color) { Duration::ZERO } else { self.period(color).increment };
        let ends_period = self.moves_to_go(color) == Some(1);
        self.stop(color, spent);
        self.reading.moves_made[color] = self.reading.moves_made[color].saturating_add(1);
        let earned = increment + if ends_period { self.period(color).time } else { Duration::ZERO };
        self.set_time_left(color, self.time_left(color).saturating_add(earned));
    }

    /// Charges `color` for the turn in which the game ended, which earns nothing.
    pub fn stop(&mut self, color: Color, spent: Duration) {
        self.set_time_left(color, self.time_left_after(color, spent));
    }

    pub(crate) fn reading(&self) -> Reading {
        self.reading
    }

    pub(crate) fn restore(&mut self, reading: Reading) {
        self.reading = reading;
    }

    fn is_free(&self, color: Color) -> bool {
        self.first_moves_free && self.reading.moves_made[color] == 0
    }
}
