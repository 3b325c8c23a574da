//! The line that a game against the computer is asked to begin with.

use tabiya_rules::{Position, Record};
use thiserror::Error;

const MOST_PLIES: usize = 60;

/// Why a game cannot begin with a line.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum OpeningError {
    #[error("The opening goes wrong at {color}'s move {number}. {reason}")]
    Move { color: tabiya_rules::Color, number: u32, reason: String },
    #[error("An opening may have at most {MOST_PLIES} half-moves.")]
    TooLong,
    #[error("That opening ends the game, so there is nothing left to play.")]
    Over,
}

/// Reads moves as people type them, with or without their numbers: `1. e4 c5 2.Nf3`, or `e4, c5`.
pub fn read_opening(start: Position, text: &str) -> Result<Record, OpeningError> {
    let mut record = Record::new(start);
    let words = text.split(|it: char| it.is_whitespace() || [',', '.', '…'].contains(&it));
    let is_move = |word: &&str| *word != "*" && !word.bytes().all(|byte| byte.is_ascii_digit());
    for word in words.filter(is_move) {
        if record.moves().len() == MOST_PLIES {
            return Err(OpeningError::TooLong);
        }
        let position = *record.position();
        let refused = |reason: String| OpeningError::Move {
            color: position.turn(),
            number: position.move_number(),
            reason,
        };
        let mv = position.read_move(word).map_err(|refusal| refused(refusal.to_string()))?;
        record.play(mv).map_err(|illegal| refused(illegal.to_string()))?;
        if record.outcome().is_some() || record.claim().is_some() {
            return Err(OpeningError::Over);
        }
    }
    Ok(record)
}
