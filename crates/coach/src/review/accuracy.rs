//! One figure for how well a side played, by Lichess's published formula.

use tabiya_rules::Color;

/// `chances` are White's, in every position of a game in which `first` moved first.
pub fn of_game(chances: &[f64], first: Color, color: Color) -> Option<f64> {
    // No position counts as more than ten pawns up, a mate included.
    let percents: Vec<f64> = chances.iter().map(|it| (100.0 * it).clamp(2.5, 97.5)).collect();
    let plies = percents.len().checked_sub(1)?;
    let width = (plies / 10).clamp(2, 8);

    let (mut moves, mut reciprocals, mut weights, mut weighted) = (0.0, 0.0, 0.0, 0.0);
    for ply in (usize::from(color != first)..plies).step_by(2) {
        let accuracy = of_move((percents[ply] - percents[ply + 1]) * color.pick(1.0, -1.0));
        // Moves count for more where the game swings.
        let weight = spread(&percents[(ply + 2).saturating_sub(width)..][..width]).clamp(0.5, 12.0);
        moves += 1.0;
        reciprocals += 1.0 / accuracy.max(1.0);
        weights += weight;
        weighted += weight * accuracy;
    }
    (moves > 0.0).then(|| f64::midpoint(moves / reciprocals, weighted / weights).min(100.0))
}

fn of_move(percent_lost: f64) -> f64 {
    (103.1668 * (-0.043544 * percent_lost).exp() - 2.1669).clamp(0.0, 100.0)
}

/// The standard deviation.
fn spread(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_side_that_loses_chances_loses_accuracy() {
        // Black starts, and throws away 20 points with its second move.
        let of = |color| of_game(&[0.5, 0.5, 0.5, 0.7], Color::Black, color).unwrap();
        assert_eq!(of(Color::White), 100.0);
        // That move scores 41.0: the harmonic mean is 58.2, and weighted by 0.5 and 10 it is 43.8.
        assert_eq!(of(Color::Black).round(), 51.0);
    }

    #[test]
    fn a_side_without_a_move_has_none() {
        assert_eq!(of_game(&[0.5], Color::White, Color::White), None);
        assert_eq!(of_game(&[0.5, 0.5], Color::White, Color::Black), None);
    }
}
