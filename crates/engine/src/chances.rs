//! What a score means in wins, draws and losses, when the engine plays itself.

use tabiya_rules::{Color, Position};

use crate::Score;

/// The lead in centipawns that wins half of the games, and the step that multiplies the odds of a
/// win by e. Each is given for an empty board and a full one; `scripts/fit-chances.py` fits them.
const EVEN_LEAD: [f64; 2] = [129.0, 76.0];
const SPREAD: [f64; 2] = [23.0, 44.0];
const FULL_BOARD_POINTS: f64 = 78.0;

/// The side to move's wins, draws and losses in a thousand games.
pub fn per_thousand(score: Score, position: &Position) -> [u32; 3] {
    let points: i32 = Color::ALL.into_iter().map(|side| position.board().points(side)).sum();
    let fullness = (f64::from(points) / FULL_BOARD_POINTS).min(1.0);
    let [even_lead, spread] =
        [EVEN_LEAD, SPREAD].map(|[empty, full]| empty + (full - empty) * fullness);
    let [wins, losses] = [score, -score].map(|score| {
        let odds_against = ((even_lead - f64::from(score.centipawns())) / spread).exp();
        (1000.0 / (1.0 + odds_against)).round() as u32
    });
    [wins, 1000 - wins - losses, losses]
}
