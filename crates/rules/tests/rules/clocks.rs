//! Time controls and the clock.

use std::time::Duration;

use tabiya_rules::Color::{Black, White};
use tabiya_rules::{Clock, TimeControl, TimeControlError};

pub fn clock(control: &str) -> Clock {
    Clock::new(control.parse().unwrap())
}

/// What White's clock shows, in seconds, after each of these turns.
fn readings<const N: usize>(mut clock: Clock, turns: [u64; N]) -> [u64; N] {
    turns.map(|seconds| {
        clock.press(White, Duration::from_secs(seconds));
        clock.time_left(White).as_secs()
    })
}

#[test]
fn an_increment_builds_up_and_a_delay_does_not() {
    assert_eq!(readings(clock("1+5"), [2, 10]), [63, 58]);
    assert_eq!(readings(clock("1d5"), [2, 10]), [60, 55]);
    assert_eq!(clock("1d5").allowance(White), Some(Duration::from_secs(65)));
}

#[test]
fn a_period_adds_its_time_when_the_last_one_is_complete() {
    assert_eq!(readings(clock("2/1+1,2+5"), [10; 4]), [51, 162, 157, 152]);
    assert_eq!(readings(clock("2/1"), [10; 4]), [50, 100, 90, 140]);
    assert_eq!(clock("40/90,30").moves_to_go(Black), Some(40));
    assert_eq!(clock("5+3").moves_to_go(Black), None);
}

#[test]
fn each_side_may_have_its_own_time() {
    let odds = clock("5+3:30s");
    assert_eq!([White, Black].map(|color| odds.time_left(color).as_secs()), [300, 30]);
}

#[test]
fn a_free_first_move_costs_and_earns_nothing() {
    let online = clock("1+5").with_free_first_moves();
    assert_eq!(online.allowance(White), None);
    assert_eq!(readings(online, [500, 10]), [60, 55]);
}

#[test]
fn time_controls_are_written_as_they_are_read() {
    for text in ["5+3", "30s+0", "15d5", "40/90+30,30+30", "5+3:3+0", "0+1", "1+0.5d2"] {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
    }
}

#[test]
fn a_bad_time_control_says_what_is_wrong() {
    let error = |text: &str| text.parse::<TimeControl>().unwrap_err();
    for text in ["", "five", "-5+3", "5+", "1e3", "0/5", "1:30", "5+3+1"] {
        assert_eq!(error(text), TimeControlError::Syntax(text.into()));
    }
    assert_eq!(error("0+0"), TimeControlError::NoTime);
    assert_eq!(error("90,30"), TimeControlError::EndlessPeriod);
    assert_eq!(error("99999999999999999999999"), TimeControlError::TooLong);
}
