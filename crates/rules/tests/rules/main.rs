//! The rules, through the crate's public interface.
#![cfg(test)]

mod any_text;
mod clocks;
mod endings;
mod games;
mod ids;
mod letters;
mod oracle;
mod perft;
mod refusals;
mod typed;

use fastrand::Rng;
use tabiya_rules::{Position, Record};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// Seeded games of random moves, standard and Chess960 in turn.
fn random_games(count: u64) -> impl Iterator<Item = Record> {
    (0..count).map(|seed| {
        let mut random = Rng::with_seed(seed);
        let shuffled = Position::chess960(random.u16(..960)).unwrap();
        let mut record = Record::new(if seed % 2 == 0 { Position::start() } else { shuffled });
        while record.moves().len() < 300 {
            let moves = record.position().legal_moves();
            // Left to chance, the special moves would hardly ever be played.
            let special =
                moves.iter().find(|mv| mv.is_en_passant() || mv.castling_side().is_some());
            let Some(&mv) = special.filter(|_| random.bool()).or(random.choice(&moves)) else {
                break;
            };
            record.play(mv).unwrap();
        }
        record
    })
}

fn random_positions(games: u64) -> impl Iterator<Item = Position> {
    random_games(games).flat_map(|record| record.positions().collect::<Vec<_>>())
}
