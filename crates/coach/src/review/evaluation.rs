//! Scores, and the winning chances that they stand for.

use std::fmt;

use tabiya_engine::Score;
use tabiya_rules::Color;

use crate::text::Word;

/// How fast chances grow with our engine's centipawns, as they do in games between players rated
/// from about 2000. `scripts/coach/fit.py` measures it.
pub(super) const SLOPE: f64 = 0.0054;

/// The share of a point that the side to move can expect, from 0 to 1.
pub fn chances(score: Score) -> f64 {
    Evaluation::of(score, Color::White).chances(Color::White)
}

/// A score that does not depend on whose turn it is. `Display` gives `+0.35`, `#-3` or `1-0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// White's advantage.
    Centipawns(i32),
    /// `moves` is 0 once it is on the board.
    Mate { winner: Color, moves: u32 },
}

impl Evaluation {
    pub(super) const DRAW: Evaluation = Evaluation::Centipawns(0);

    pub fn of(score: Score, turn: Color) -> Evaluation {
        match score {
            Score::Centipawns(value) => Evaluation::Centipawns(turn.pick(value, -value)),
            Score::Mate(moves) => Evaluation::Mate {
                winner: if moves > 0 { turn } else { !turn },
                moves: moves.unsigned_abs(),
            },
        }
    }

    pub fn score(self, color: Color) -> Score {
        match self {
            Evaluation::Centipawns(value) => Score::Centipawns(color.pick(value, -value)),
            Evaluation::Mate { winner, moves } if winner == color => Score::Mate(moves as i32),
            Evaluation::Mate { moves, .. } => Score::Mate(-(moves as i32)),
        }
    }

    /// The share of a point that `color` can expect, from 0 to 1.
    pub fn chances(self, color: Color) -> f64 {
        self.chances_at(SLOPE, color)
    }

    pub(super) fn chances_at(self, slope: f64, color: Color) -> f64 {
        let white = match self {
            Evaluation::Centipawns(value) => 1.0 / (1.0 + (-slope * f64::from(value)).exp()),
            Evaluation::Mate { winner, .. } => winner.pick(1.0, 0.0),
        };
        color.pick(white, 1.0 - white)
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Evaluation::Centipawns(value) => Score::Centipawns(value).fmt(f),
            Evaluation::Mate { winner, moves: 0 } => f.pad(winner.pick("1-0", "0-1")),
            Evaluation::Mate { winner, moves } => {
                f.pad(&format!("#{}{moves}", winner.pick("", "-")))
            }
        }
    }
}

impl Word for Evaluation {
    const KIND: &str = "an evaluation";

    fn spell(&self) -> String {
        self.to_string()
    }

    fn parse(word: &str) -> Option<Evaluation> {
        let mate = |winner, moves| Some(Evaluation::Mate { winner, moves });
        match (word, word.strip_prefix('#')) {
            ("1-0", _) => mate(Color::White, 0),
            ("0-1", _) => mate(Color::Black, 0),
            (_, Some(moves)) => match moves.strip_prefix('-') {
                Some(moves) => mate(Color::Black, moves.parse().ok()?),
                None => mate(Color::White, moves.parse().ok()?),
            },
            (pawns, None) => {
                let pawns = pawns.parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
                Some(Evaluation::Centipawns((pawns * 100.0).round() as i32))
            }
        }
    }
}
