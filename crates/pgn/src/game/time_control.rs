//! The tags that give a game's time control.

use std::time::Duration;

use tabiya_rules::{ByColor, Color, Period, TimeControl};

use super::Tags;

const CONTROL: &str = "TimeControl";
/// PGN's notation has no delays.
const DELAY: &str = "TimeDelay";
/// What the names start with: for both sides, and for each side when their times differ.
const SHARED: &str = "";
const SIDES: ByColor<&str> = ByColor::new("White", "Black");

impl Tags {
    /// Sets `TimeControl` in seconds: `300+0`, `40/5400:1800`, or `-` for no clock.
    ///
    /// A delay goes into `TimeDelay`, with a value for each period. If the sides' controls differ,
    /// each has tags of its own, such as `WhiteTimeControl`.
    pub fn set_time_control(&mut self, control: Option<&TimeControl>) {
        for side in [SHARED, SIDES[Color::White], SIDES[Color::Black]] {
            [CONTROL, DELAY].iter().for_each(|name| self.remove(&format!("{side}{name}")));
        }
        let Some(control) = control else { return self.set(CONTROL, "-") };
        if control.periods(Color::White) == control.periods(Color::Black) {
            return self.set_periods(SHARED, control.periods(Color::White));
        }
        for color in Color::ALL {
            self.set_periods(SIDES[color], control.periods(color));
        }
    }

    /// The reverse of [`Tags::set_time_control`]. It also reads a delay written as in `900+0d5`.
    pub fn time_control(&self) -> Option<TimeControl> {
        let side = |color| self.periods(SIDES[color]).or_else(|| self.periods(SHARED));
        format!("{}:{}", side(Color::White)?, side(Color::Black)?).parse().ok()
    }

    fn set_periods(&mut self, side: &str, periods: &[Period]) {
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        let field = |period: &Period| {
            let moves = period.moves.map_or(String::new(), |moves| format!("{moves}/"));
            // Lichess writes `300+0`, and programs that read its games expect that.
            let is_only_period = periods.len() == 1 && period.moves.is_none();
            match seconds(period.increment) {
                0.0 if !is_only_period => format!("{moves}{}", seconds(period.time)),
                increment => format!("{moves}{}+{increment}", seconds(period.time)),
            }
        };
        self.set(&format!("{side}{CONTROL}"), Vec::from_iter(periods.iter().map(field)).join(":"));
        if periods.iter().any(|period| !period.delay.is_zero()) {
            let delays = periods.iter().map(|period| seconds(period.delay).to_string());
            self.set(&format!("{side}{DELAY}"), Vec::from_iter(delays).join(":"));
        }
    }

    /// One side's periods in the notation of the rules.
    fn periods(&self, side: &str) -> Option<String> {
        let mut delays = self.get(&format!("{side}{DELAY}")).unwrap_or("0").split(':').cycle();
        let period = |field: &str| {
            let (field, delay) =
                field.split_once('d').unwrap_or((field, delays.next().unwrap_or("0")));
            let (time, increment) = field.split_once('+').unwrap_or((field, "0"));
            format!("{time}s+{increment}d{delay}")
        };
        Some(
            Vec::from_iter(self.get(&format!("{side}{CONTROL}"))?.split(':').map(period)).join(","),
        )
    }
}
