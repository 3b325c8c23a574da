//! How long an engine may think, and how it is told.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use tabiya_rules::{ByColor, Clock, Color, Period, TimeControl};

const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// The limits of every search. Any of them may be combined.
#[derive(Clone, Debug)]
pub struct Limits {
    pub control: Option<SecondsControl>,
    pub move_time: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// How far an engine may overstep its time, since pipes and busy machines cost some.
    pub margin: Duration,
    /// How long an engine may take for what no clock measures.
    pub patience: Duration,
}

impl Limits {
    /// The margin is on the clocks from the start, and is kept from the engines. It is thus a
    /// loan for the whole game, and not a gift on each move.
    pub(super) fn clock(&self) -> Option<Clock> {
        let mut clock = Clock::new(self.control.clone()?.0);
        for color in Color::ALL {
            clock.set_time_left(color, clock.time_left(color) + self.margin);
        }
        Some(clock)
    }

    /// What the engines are told is left.
    pub(super) fn time_shown(&self, clock: &Clock, color: Color) -> Duration {
        clock.time_left(color).saturating_sub(self.margin)
    }

    /// How long `mover` may think, if time is limited.
    pub(super) fn allowance(&self, clock: Option<&Clock>, mover: Color) -> Option<Duration> {
        let on_clock = clock.and_then(|clock| clock.allowance(mover));
        on_clock.into_iter().chain(self.move_time.map(|time| time + self.margin)).min()
    }

    pub(super) fn go_command(&self, clock: Option<&Clock>, mover: Color) -> String {
        let mut command = "go".to_owned();
        if let Some(clock) = clock {
            // Some engines take a time of 0 to mean that there is no limit.
            let [wtime, btime] =
                Color::ALL.map(|color| self.time_shown(clock, color).as_millis().max(1));
            let [winc, binc] = Color::ALL.map(|color| clock.period(color).increment.as_millis());
            command += &format!(" wtime {wtime} btime {btime} winc {winc} binc {binc}");
            command.extend(clock.moves_to_go(mover).map(|moves| format!(" movestogo {moves}")));
        }
        command.extend(self.move_time.map(|time| format!(" movetime {}", time.as_millis())));
        command.extend(self.depth.map(|depth| format!(" depth {depth}")));
        command.extend(self.nodes.map(|nodes| format!(" nodes {nodes}")));
        command
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.control.as_ref().map(SecondsControl::to_string),
            self.move_time.map(|time| format!("{} s a move", seconds(time))),
            self.depth.map(|depth| format!("depth {depth}")),
            self.nodes.map(|nodes| format!("{nodes} nodes")),
        ];
        f.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}

/// A time control as engine testers and PGN write it: `[MOVES/]SECONDS[+INCREMENT]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SecondsControl(TimeControl);

impl FromStr for SecondsControl {
    type Err = String;

    fn from_str(text: &str) -> Result<SecondsControl, String> {
        let period = period(text)
            .ok_or("write seconds+increment, such as 4+0.04, or moves/seconds, such as 40/60")?;
        let control = TimeControl::new(ByColor::from_fn(|_| vec![period]));
        control.map(SecondsControl).map_err(|error| error.to_string())
    }
}

fn period(text: &str) -> Option<Period> {
    let (moves, text) = match text.split_once('/') {
        Some((moves, rest)) => (Some(moves.parse().ok()?), rest),
        None => (None, text),
    };
    let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
    let (time, increment) = (parse_seconds(time)?, parse_seconds(increment)?);
    let mut period = Period::default();
    (period.moves, period.time, period.increment) = (moves, time, increment);
    Some(period)
}

impl fmt::Display for SecondsControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let period = self.0.periods(Color::White)[0];
        if let Some(moves) = period.moves {
            write!(f, "{moves}/")?;
        }
        write!(f, "{}", seconds(period.time))?;
        if !period.increment.is_zero() {
            write!(f, "+{}", seconds(period.increment))?;
        }
        Ok(())
    }
}

/// Reads a number of seconds up to a year, to the millisecond.
pub fn parse_seconds(text: &str) -> Option<Duration> {
    let seconds: f64 = text.trim().parse().ok()?;
    let is_in_range = (0.0..=LONGEST_TIME.as_secs_f64()).contains(&seconds);
    is_in_range.then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timed(control: &str) -> Limits {
        Limits {
            control: Some(control.parse().unwrap()),
            move_time: None,
            depth: None,
            nodes: None,
            margin: Duration::from_millis(100),
            patience: Duration::from_secs(60),
        }
    }

    #[test]
    fn controls_are_written_as_they_are_read() {
        for text in ["4+0.04", "40/60", "40/0.5+0.001", "10"] {
            assert_eq!(timed(text).to_string(), text);
        }
        for text in ["", "0", "0/5", "-1", "4+", "nan", "inf", "1e30", "1:30"] {
            assert!(text.parse::<SecondsControl>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_margin_is_hidden_and_must_be_paid_back() {
        let limits = timed("40/1+0.05");
        let mut clock = limits.clock().unwrap();
        let go = |clock: &Clock| limits.go_command(Some(clock), Color::White);
        assert_eq!(go(&clock), "go wtime 1000 btime 1000 winc 50 binc 50 movestogo 40");
        clock.press(Color::White, Duration::from_millis(1090));
        assert_eq!(go(&clock), "go wtime 1 btime 1000 winc 50 binc 50 movestogo 39");
        assert_eq!(limits.allowance(Some(&clock), Color::White), Some(Duration::from_millis(60)));
    }
}
