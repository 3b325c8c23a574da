//! When a card comes back, by the FSRS model of memory.

use chrono::{DateTime, TimeDelta};
use rs_fsrs::{Card, FSRS, Parameters, Rating, State};

const DAY_MS: i64 = 86_400_000;
/// A card comes back this much before its whole days are up, so that it waits for one who drills a little earlier.
const EARLY_MS: i64 = DAY_MS / 4;

/// How well a card is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    /// The days after which it is still recalled nine times in ten.
    pub stability: f64,
    /// From 1 to 10.
    pub difficulty: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    pub strength: Strength,
    /// The time until the card is due again.
    pub wait_ms: i64,
}

/// After an answer. `last` is what the answer before it left and how long ago that was; a new card has none.
pub fn schedule(last: Option<(Strength, i64)>, right: bool) -> Schedule {
    // Only the time between answers matters, so any date serves as the present.
    let now = DateTime::UNIX_EPOCH;
    let card = last.map_or_else(Card::default, |(strength, elapsed_ms)| {
        let days = (elapsed_ms.clamp(0, 36_500 * DAY_MS) + DAY_MS / 2) / DAY_MS;
        Card {
            state: State::Review,
            stability: strength.stability,
            difficulty: strength.difficulty,
            last_review: now - TimeDelta::days(days),
            ..Card::default()
        }
    });
    // Steps of minutes would test the memory of a picture just seen, not of the idea.
    let model = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
    let next = model.next(card, now, if right { Rating::Good } else { Rating::Again }).card;
    Schedule {
        strength: Strength { stability: next.stability, difficulty: next.difficulty },
        wait_ms: next.scheduled_days.max(1) * DAY_MS - EARLY_MS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The days that follow each answer, when each is given as soon as the card is due.
    fn days_after(answers: &[bool]) -> Vec<i64> {
        let answer = |last: &mut Option<(Strength, i64)>, &right: &bool| {
            let next = schedule(*last, right);
            *last = Some((next.strength, next.wait_ms));
            Some((next.wait_ms + EARLY_MS) / DAY_MS)
        };
        answers.iter().scan(None, answer).collect()
    }

    #[test]
    fn a_known_card_comes_back_ever_more_rarely() {
        assert_eq!(days_after(&[true; 4]), [3, 11, 36, 105]);
    }

    #[test]
    fn a_failed_card_comes_back_the_next_day_and_then_recovers() {
        let days = days_after(&[false, true, true]);
        assert!(days[0] == 1 && days[1] > 1 && days[2] > days[1], "{days:?}");
    }

    #[test]
    fn a_lapse_shortens_the_wait() {
        let days = days_after(&[true, true, true, false]);
        assert!(days[3] < days[2] / 4, "{days:?}");
    }

    #[test]
    fn a_clock_that_was_set_wrong_does_no_harm() {
        let known = schedule(None, true).strength;
        for elapsed in [i64::MIN, -DAY_MS, i64::MAX] {
            assert!(schedule(Some((known, elapsed)), true).wait_ms >= DAY_MS - EARLY_MS);
        }
    }
}
