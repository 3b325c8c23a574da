//! The words of move text, apart from any position.

use tabiya_message::{Message, msg};
use tabiya_rules::{Position, Refusal, San};

use super::is_space;

/// A way of writing moves that PGN does not use.
#[derive(Clone, Copy)]
pub enum Notation {
    Foreign(char),
    Descriptive,
    Drop,
}

pub fn is_dash(char: char) -> bool {
    matches!(char, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub fn is_pass(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "0000" | "@@@@" | "null" | "pass" | "Pass")
}

/// Whether `rest`, which is all that is left of the moves, only says how the game ended: `Black
/// resigns`, or a copy of a `Result` tag that PGN does not know, such as `0-0`.
pub fn is_closing_remark(rest: &str, result_tag: Option<&str>) -> bool {
    const WORDS: &[&str] = &[
        "agreed",
        "and",
        "black",
        "checkmate",
        "draw",
        "drawn",
        "lost",
        "mate",
        "on",
        "resigned",
        "resigns",
        "stalemate",
        "time",
        "white",
        "wins",
        "won",
    ];
    let is_known = |word: &str| WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
    let mut words = rest.split(|char| is_space(char) || matches!(char, '.' | ',' | '!'));
    rest.len() <= 80
        && (result_tag == Some(rest.trim())
            || rest.starts_with(char::is_alphabetic)
                && words.all(|word| word.is_empty() || is_known(word)))
}

/// Where the word that starts at `at` ends. It is never empty.
pub fn word_end(text: &str, at: usize) -> usize {
    let run_end = |from: usize| {
        let ends_word = |&(_, char): &(usize, char)| is_space(char) || "(){}[;$,<&".contains(char);
        let stop = text[from..].char_indices().skip(1).find(ends_word);
        stop.map_or(text.len(), |(length, _)| from + length)
    };
    let end = run_end(at);
    match text.as_bytes()[end - 1..] {
        // A promotion, as in `e8(Q)`.
        [b'1' | b'8' | b'=', b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] => run_end(end + 2),
        _ => end,
    }
}

/// Whether `word` is a move in some position and some notation.
pub fn looks_like_move(word: &str) -> bool {
    is_spelled_move(word) || is_pass(word) || Notation::of(word).is_some()
}

fn is_spelled_move(word: &str) -> bool {
    San::from_ascii(word.as_bytes()).is_some()
        || !matches!(Position::start().read_recorded_move(word), Err(Refusal::NotAMove(_)))
}

impl Notation {
    /// What `word` is written in, if it is not algebraic notation with English letters.
    pub fn of(word: &str) -> Option<Notation> {
        let is_piece = |char| "KQRBNP".contains(char);
        if word.contains('@') && is_spelled_move(&word.replacen('@', "", 1)) {
            return Some(Notation::Drop);
        }
        if let Some(letter) = foreign_letter(word) {
            return Some(Notation::Foreign(letter));
        }
        let (piece, target) = word.split_once(['-', 'x'])?;
        let is_name = |text: &str| {
            text.starts_with(is_piece)
                && text.chars().all(|char| char == 't' || !char.is_lowercase())
        };
        (is_name(piece) && is_name(target) && !is_spelled_move(word))
            .then_some(Notation::Descriptive)
    }

    /// Why the move `text` cannot be read.
    pub fn message(self, text: &str) -> Message {
        match self {
            Notation::Foreign(letter) => {
                msg!("pgn-foreign-letter", text, letter = letter.to_ascii_uppercase())
            }
            Notation::Descriptive => msg!("pgn-descriptive", text),
            Notation::Drop => msg!("pgn-drop", text),
        }
    }
}

fn foreign_letter(word: &str) -> Option<char> {
    let is_foreign = |char: char| char.is_alphabetic() && !"KQRBNPkqrbnp".contains(char);
    let first = word.chars().next()?;
    let rest = word.strip_prefix("Кр").unwrap_or(&word[first.len_utf8()..]);
    // `Cd4` is a French knight's move, though `cd4` and `CD4` are captures by a pawn.
    let names_piece = match first {
        'a'..='h' | 'E' | 'x' | 'X' => false,
        'A'..='H' => rest.starts_with(char::is_lowercase),
        _ => true,
    };
    if names_piece && is_foreign(first) && is_spelled_move(&format!("N{rest}")) {
        return Some(first);
    }
    let core = word.trim_end_matches(['+', '#']);
    let last = core.chars().next_back().filter(|&char| is_foreign(char))?;
    let pawn_move = core[..core.len() - last.len_utf8()].trim_end_matches('=');
    (pawn_move.ends_with(['1', '8']) && is_spelled_move(pawn_move)).then_some(last)
}
