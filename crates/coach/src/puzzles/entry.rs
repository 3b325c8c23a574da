//! A puzzle as it is stored and exchanged.

use sha2::{Digest, Sha256};

use super::{Puzzle, PuzzleError, difficulty};

const ID_LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
/// 60 bits, so that two of ten million puzzles are very unlikely to share an id.
const ID_LENGTH: usize = 12;
const LONGEST_URL: usize = 200;
/// How far an estimated rating is typically off.
pub(super) const ESTIMATE_DEVIATION: i32 = 330;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Made from the position that the solver is shown, so no puzzle is stored twice.
    pub id: String,
    /// The position before the opponent's move.
    pub fen: String,
    /// In UCI with spaces between, the opponent's move first.
    pub moves: String,
    pub rating: i32,
    pub deviation: i32,
    /// Lichess's names, such as `backRankMate`.
    pub themes: Vec<String>,
    pub game_url: Option<String>,
}

impl Entry {
    /// With the themes that the board shows and an estimated rating.
    pub fn of(puzzle: &Puzzle) -> Entry {
        Entry::with(puzzle, None, None)
    }

    /// Works out what is not given. `rating` comes with its deviation.
    pub(super) fn with(
        puzzle: &Puzzle,
        rating: Option<(i32, i32)>,
        themes: Option<Vec<String>>,
    ) -> Entry {
        let (rating, deviation) =
            rating.unwrap_or_else(|| (difficulty::estimate(puzzle), ESTIMATE_DEVIATION));
        Entry {
            id: id_of(puzzle),
            fen: puzzle.before().fen(),
            moves: puzzle.moves_text(),
            rating,
            deviation,
            themes: themes.unwrap_or_else(|| puzzle.themes().into_iter().map(Into::into).collect()),
            game_url: None,
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::parse(&self.fen, &self.moves)
    }
}

/// Pages show it as a link, so nothing but a web address is kept.
pub(super) fn web_address(text: &str) -> Option<String> {
    let is_plain = text.bytes().all(|it| it.is_ascii_graphic() && it != b'"');
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    (is_web && is_plain && text.len() <= LONGEST_URL).then(|| text.to_owned())
}

/// Databases hold these ids, so the way that they are made must never change.
pub(super) fn id_of(puzzle: &Puzzle) -> String {
    let fen = puzzle.start().fen();
    let without_counters = Vec::from_iter(fen.split(' ').take(4)).join(" ");
    let letter = |byte: &u8| char::from(ID_LETTERS[usize::from(*byte) % ID_LETTERS.len()]);
    Sha256::digest(without_counters).iter().take(ID_LENGTH).map(letter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(fen: &str, moves: &str) -> String {
        Entry::of(&Puzzle::parse(fen, moves).unwrap()).id
    }

    #[test]
    fn one_position_has_one_id_however_it_was_reached() {
        let from_the_corner = id("7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1", "h8g8 a1a8");
        assert_eq!(from_the_corner, id("5k2/5ppp/8/8/8/8/8/R3K3 b - - 7 40", "f8g8 a1a8"));
        assert_eq!(from_the_corner, "833ahkc8nijq");
    }
}
