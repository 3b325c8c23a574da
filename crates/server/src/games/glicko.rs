//! Glicko-2 after each game, with Lichess's parameters and bounds.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use tabiya_store::{ByColor, Color, Rating};

const TAU: f64 = 0.75;
const PERIODS_A_DAY: f64 = 0.21436;
/// Rating points in one unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;

pub fn rate(before: ByColor<Option<Rating>>, winner: Option<Color>, now: i64) -> ByColor<Rating> {
    let before =
        ByColor::from_fn(|color| before[color].unwrap_or(Rating { played_at: now, ..Rating::NEW }));
    let outcome = match winner {
        Some(Color::White) => Outcomes::WIN,
        Some(Color::Black) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let config = Glicko2Config { tau: TAU, ..Glicko2Config::new() };
    let (white, black) =
        glicko2(&aged(before.white, now), &aged(before.black, now), &outcome, &config);
    let after = ByColor { white, black };
    ByColor::from_fn(|color| {
        let (old, new) = (before[color], after[color]);
        Rating {
            rating: new.rating.clamp(old.rating - 700.0, old.rating + 700.0).max(400.0),
            deviation: new.deviation.clamp(45.0, 500.0),
            volatility: new.volatility.min(0.1),
            games: old.games + 1,
            played_at: now,
        }
    })
}

/// Doubt grows with the time since the last game. `glicko2` adds one period to every game, so that one is taken off.
fn aged(old: Rating, now: i64) -> Glicko2Rating {
    let periods = (now - old.played_at).max(0) as f64 / 86_400_000.0 * PERIODS_A_DAY;
    let variance = old.deviation.powi(2) + (periods - 1.0) * (old.volatility * SCALE).powi(2);
    Glicko2Rating {
        rating: old.rating,
        deviation: variance.sqrt().min(500.0),
        volatility: old.volatility,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win_for_white(player: Rating, now: i64) -> ByColor<Rating> {
        rate(ByColor::from_fn(|_| Some(player)), Some(Color::White), now)
    }

    #[test]
    fn a_first_game_moves_new_players_by_glickmans_formula() {
        // g = 0.5331, v = 14.07, and the new deviation is 2.2835 in Glicko-2's units: 2.2835² × 0.5331 / 2 × 173.72 = 241.
        let after = rate(ByColor::default(), Some(Color::White), 1 << 40);
        assert_eq!((after.white.points(), after.black.points()), (1741, 1259));
        assert_eq!((after.white.deviation.round(), after.white.games), (397.0, 1));
    }

    #[test]
    fn a_long_break_makes_a_rating_move_more() {
        let settled = Rating { deviation: 45.0, ..Rating::NEW };
        assert_eq!(win_for_white(settled, 0).white.points(), 1506);
        assert!(win_for_white(settled, 365 * 86_400_000).white.points() > 1540);
    }

    #[test]
    fn ratings_keep_their_bounds() {
        let after = win_for_white(Rating { rating: 401.0, deviation: 45.0, ..Rating::NEW }, 0);
        assert_eq!((after.black.rating, after.black.deviation), (400.0, 45.0));
    }
}
