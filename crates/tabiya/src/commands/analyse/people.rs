//! What people of a rating would play in a position.

use std::io::{self, Write};

use serde_json::{Value, json};
use tabiya_engine::Rating;
use tabiya_engine::human::{Candidate, Predictor};
use tabiya_rules::{Position, Record};

/// Less likely moves are left out of the text.
const LEAST_SHOWN: f32 = 0.02;

pub struct LikelyMoves {
    position: Position,
    rating: Rating,
    candidates: Vec<Candidate>,
}

impl LikelyMoves {
    pub fn of(game: &Record, rating: Rating) -> LikelyMoves {
        let candidates = Predictor::default().predict(game, rating.get());
        LikelyMoves { position: *game.position(), rating, candidates }
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "Likely at a rating of {}", self.rating)?;
        for it in self.candidates.iter().filter(|it| it.probability >= LEAST_SHOWN) {
            writeln!(out, "{:5.0}%  {}", 100.0 * it.probability, self.position.san(it.mv))?;
        }
        Ok(())
    }

    pub fn to_json(&self) -> Value {
        let one = |it: &Candidate| {
            json!({
                "uci": self.position.uci(it.mv).to_string(),
                "san": self.position.san(it.mv).to_string(),
                "probability": (f64::from(it.probability) * 1e4).round() / 1e4,
            })
        };
        self.candidates.iter().map(one).collect()
    }
}

pub fn parse_rating(text: &str) -> Result<Rating, String> {
    let rating = text.parse().ok().and_then(Rating::new);
    rating.ok_or_else(|| format!("ratings run from {} to {}", Rating::LOWEST, Rating::HIGHEST))
}
