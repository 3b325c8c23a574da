//! Fits the weights of `difficulty.rs` to the first half of some puzzles that people have rated by
//! solving them, and measures today's weights on the second half.

use tabiya_coach::puzzles::{Entry, Puzzle, TRAITS, estimate, traits};

use crate::Result;

type Traits = [f64; TRAITS];

const SWEEPS: usize = 100_000;

pub fn run(entries: &[Entry]) -> Result<()> {
    let mut rated = Vec::new();
    for entry in entries {
        rated
            .push((entry.puzzle().map_err(|fault| format!("{fault:?}"))?, f64::from(entry.rating)));
    }
    let (fitted, held_out) = rated.split_at(rated.len() / 2);
    for mates in [false, true] {
        let some = fitted.iter().filter(|(puzzle, _)| puzzle.end().is_checkmate() == mates);
        let some = Vec::from_iter(some.map(|(puzzle, rating)| (traits(puzzle), *rating)));
        println!("{:.1?},", least_squares(&some).map(f64::round));
    }
    let mean = fitted.iter().map(|(_, rating)| rating).sum::<f64>() / fitted.len() as f64;
    let error = |guess: &dyn Fn(&Puzzle) -> f64| {
        let squares = held_out.iter().map(|(puzzle, rating)| (guess(puzzle) - rating).powi(2));
        (squares.sum::<f64>() / held_out.len() as f64).sqrt()
    };
    println!(
        "Root-mean-square error on {} other puzzles: {:.0}; guessing the mean: {:.0}",
        held_out.len(),
        error(&|puzzle| estimate(puzzle).into()),
        error(&|_| mean),
    );
    Ok(())
}

/// Solves the normal equations by the Gauss-Seidel method.
fn least_squares(rated: &[(Traits, f64)]) -> Traits {
    let (mut products, mut targets) = ([[0.0; TRAITS]; TRAITS], [0.0; TRAITS]);
    for (traits, rating) in rated {
        for (row, value) in traits.iter().enumerate() {
            targets[row] += value * rating;
            products[row].iter_mut().zip(traits).for_each(|(sum, other)| *sum += value * other);
        }
    }
    let mut weights = [0.0; TRAITS];
    for row in (0..TRAITS).cycle().take(SWEEPS * TRAITS) {
        weights[row] += (targets[row] - dot(&products[row], &weights)) / products[row][row];
    }
    weights
}

fn dot(a: &Traits, b: &Traits) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
