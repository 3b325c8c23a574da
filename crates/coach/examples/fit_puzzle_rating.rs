//! Fits the weights of `puzzles/difficulty.rs` to puzzles that people have rated by solving them.
//!
//!     cargo run --release -p tabiya-coach --example fit_puzzle_rating < lichess_db_puzzle.csv

use std::error::Error;
use std::io;

use tabiya_coach::puzzles::{CsvReader, TRAITS, traits};

type Traits = [f64; TRAITS];

const SWEEPS: usize = 100_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rated = Vec::new();
    for entry in CsvReader::new(tabiya_pgn::TextInput::new(io::stdin(), None)) {
        let entry = entry.map_err(|fault| format!("{fault:?}"))?;
        rated.push((
            traits(&entry.puzzle().map_err(|fault| format!("{fault:?}"))?),
            f64::from(entry.rating),
        ));
    }
    let (fitted, held_out) = rated.split_at(rated.len() / 2);
    let weights = least_squares(fitted);
    let mean = fitted.iter().map(|(_, rating)| rating).sum::<f64>() / fitted.len() as f64;
    let error = |guess: &dyn Fn(&Traits) -> f64| {
        let squares = held_out.iter().map(|(traits, rating)| (guess(traits) - rating).powi(2));
        (squares.sum::<f64>() / held_out.len() as f64).sqrt()
    };
    println!("{:.1?}", weights.map(f64::round));
    println!(
        "Root-mean-square error on {} other puzzles: {:.0}; guessing the mean: {:.0}",
        held_out.len(),
        error(&|traits| dot(traits, &weights)),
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
