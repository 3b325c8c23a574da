//! Giving up time for a point, in an arena.

use std::time::Duration;

use tabiya_rules::{ByColor, Clock, Color, Game, TimeControl};

/// Takes the increment of `by`, who has yet to move, and half the time unless 40 increments come to more than all of it.
pub(super) fn apply(game: &mut Game, by: Color) -> Option<()> {
    let (has_other_moved, clock) = (game.plies() > 0, game.clock_mut()?);
    let mut periods = ByColor::from_fn(|color| clock.control().periods(color).to_vec());
    for period in &mut periods[by] {
        if period.time >= 40 * period.increment {
            period.time /= 2;
        }
        period.increment = Duration::ZERO;
    }
    *clock = Clock::new(TimeControl::new(periods).ok()?).with_free_first_moves();
    if has_other_moved {
        clock.press(!by, Duration::ZERO);
    }
    Some(())
}

#[test]
fn a_clock_of_mostly_increment_keeps_its_time() {
    for (before, after) in [("3+2", "3+2:1.5+0"), ("1+2", "1+2:1+0")] {
        let mut game = Game::new(tabiya_rules::Position::start())
            .with_clock(Clock::new(before.parse().unwrap()));
        apply(&mut game, Color::Black);
        assert_eq!(game.clock().unwrap().control(), &after.parse().unwrap());
    }
}
