//! Telling the moves of a game without tags from a title or other text.

use crate::read::syntax::{
    TagOpening, is_closing_remark, is_dash, is_space, looks_like_move, marker_at, skip_blank,
    word_end,
};

/// How much of a line is looked at.
const SAMPLE_BYTES: usize = 120;
const MOST_TITLE_LINES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Number,
    Move,
    /// A result or a glyph.
    Sign,
    Other,
}

/// Whether move text starts at `at`. If it `may_be_bare`, a result alone on its line counts too.
pub(super) fn begins_moves(text: &str, at: usize, may_be_bare: bool) -> bool {
    let sample = &text[at..text.floor_char_boundary(at + SAMPLE_BYTES)];
    let line = sample.lines().next().unwrap_or_default();
    if let Some((_, end)) = marker_at(line, 0) {
        return may_be_bare && line[end..].chars().all(is_space);
    }
    if line.trim_end().chars().all(is_dash) {
        return false;
    }
    let is_above_tags = || TagOpening::at(text, skip_blank(text, at + line.len())).is_some();
    let mut start = words(sample);
    match (start.next(), start.next()) {
        _ if ends_in_prose(line) && leads_to_tags(text, at) => false,
        // Not `50 e4 games`.
        (Some(Word::Number), Some(Word::Move)) if line.starts_with("1 ") || line.contains('.') => {
            true
        }
        // `B4` may name a team or a room.
        (Some(Word::Move), None) => line.contains(['{', '(', ';']) || !is_above_tags(),
        (Some(Word::Move), Some(Word::Number | Word::Move | Word::Sign)) => true,
        // A faulty game is better reported than skipped, but `Notes on 1. d4` above tags is a title.
        _ => is_mostly_moves(line) && !is_above_tags(),
    }
}

/// Whether a line that may start like a game goes on like a title, as `1.e4 e5 repertoire` does.
fn ends_in_prose(line: &str) -> bool {
    let line = line.split(['{', '(', ';', '[']).next().unwrap_or_default();
    let is_prose = |word: &&str| {
        let word = word.trim_end_matches(|char: char| char.is_ascii_punctuation());
        word.chars().count() > 2 && word.chars().all(char::is_alphabetic) && !looks_like_move(word)
    };
    let Some(start) = line.split(is_space).find(is_prose).and_then(|word| line.find(word)) else {
        return false;
    };
    let has_result = line.split(is_space).any(|word| marker_at(word, 0).is_some());
    !has_result && !is_closing_remark(&line[start..], None)
}

/// Whether tags follow the line at `at`, with at most a short subtitle between.
fn leads_to_tags(text: &str, mut at: usize) -> bool {
    for _ in 0..MOST_TITLE_LINES {
        let line = &text[at..text.floor_char_boundary(at + SAMPLE_BYTES)];
        let Some(length) = line.find('\n') else { return false };
        at = skip_blank(text, at + length);
        if TagOpening::at(text, at).is_some() {
            return true;
        }
        let next = &text[at..text.floor_char_boundary(at + SAMPLE_BYTES)];
        if !ends_in_prose(next.lines().next().unwrap_or_default()) {
            return false;
        }
    }
    false
}

pub(super) fn has_two_moves(text: &str) -> bool {
    let outside_comments = text.split(['{', '}']).step_by(2);
    outside_comments.flat_map(words).filter(|&word| word == Word::Move).nth(1).is_some()
}

fn is_mostly_moves(line: &str) -> bool {
    let words: Vec<Word> = words(line).collect();
    let others = words.iter().filter(|&&word| word == Word::Other).count();
    words.contains(&Word::Move) && others * 2 < words.len()
}

/// The words before any comment, variation or tag.
fn words(text: &str) -> impl Iterator<Item = Word> {
    let mut at = 0;
    let whole_words = std::iter::from_fn(move || {
        let start = skip_blank(text, at);
        text[start..].chars().next().filter(|&first| !"{(;[".contains(first))?;
        at = word_end(text, start);
        Some(&text[start..at])
    });
    let pieces = whole_words.flat_map(|word| word.split(['.', '…', ',']));
    pieces.filter(|piece| !piece.is_empty()).map(|piece| {
        if piece.len() <= 3 && piece.bytes().all(|byte| byte.is_ascii_digit()) {
            Word::Number
        } else if looks_like_move(piece.trim_end_matches(|char: char| "!?+-=*".contains(char)))
            || piece == "--"
        {
            Word::Move
        } else if piece.starts_with(['$', '!', '?']) || marker_at(piece, 0).is_some() {
            Word::Sign
        } else {
            Word::Other
        }
    })
}
