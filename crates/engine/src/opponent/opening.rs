//! The line that a game against the computer is asked to begin with.

use tabiya_message::{Message, msg};
use tabiya_rules::{Color, Letters, Position, Record};

const MOST_PLIES: usize = 60;

/// Why a game cannot begin with a line.
#[derive(Debug, PartialEq, Eq)]
pub enum OpeningError {
    Move { color: Color, number: u32, reason: Message },
    TooLong,
    Over,
}

impl OpeningError {
    pub fn message(&self) -> Message {
        match self {
            Self::Move { color, number, reason } => msg!("opening-bad-move", color, number, reason),
            Self::TooLong => msg!("opening-too-long", most = MOST_PLIES),
            Self::Over => msg!("opening-ends-game"),
        }
    }
}

/// Reads moves as people type them, with or without their numbers: `1. e4 c5 2.Nf3`, or `e4, c5`.
pub fn read_opening(start: Position, text: &str, letters: Letters) -> Result<Record, OpeningError> {
    let mut record = Record::new(start);
    let words = text.split(|it: char| it.is_whitespace() || [',', '.', '…'].contains(&it));
    let is_move = |word: &&str| *word != "*" && !word.bytes().all(|byte| byte.is_ascii_digit());
    for word in words.filter(is_move) {
        if record.moves().len() == MOST_PLIES {
            return Err(OpeningError::TooLong);
        }
        let position = *record.position();
        let refused = |reason| OpeningError::Move {
            color: position.turn(),
            number: position.move_number(),
            reason,
        };
        let mv =
            position.read_move_in(word, letters).map_err(|refusal| refused(refusal.message()))?;
        record.play(mv).map_err(|illegal| refused(illegal.message()))?;
        if record.outcome().is_some() || record.claim().is_some() {
            return Err(OpeningError::Over);
        }
    }
    Ok(record)
}
