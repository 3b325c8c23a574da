//! Positions and moves as text.

mod fen_read;
mod fen_write;
mod letters;
mod san;
mod uci;

pub use fen_read::FenError;
pub use letters::Letters;
pub use san::{CheckMark, San, SanError, SanMove};
pub use uci::{Uci, UciError};

/// The start of `text`, safe to quote in a message: short, and without control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |char: char| if char.is_control() { char::REPLACEMENT_CHARACTER } else { char };
    let mut excerpt: String = text.chars().take(LONGEST).map(printable).collect();
    if text.chars().nth(LONGEST).is_some() {
        excerpt.push('…');
    }
    excerpt
}
