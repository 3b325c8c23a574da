//! Brackets that are no playable variation. Their text becomes a comment, so the game is kept.

use tabiya_message::msg;

use super::{MoveReader, Numbering, leading_number};
use crate::limits::COMMENT_BYTES;
use crate::read::report::{ErrorKind, Fault};
use crate::read::syntax::{Comment, comment_at, skip_blank, word_end};

impl MoveReader<'_> {
    pub(super) fn open_variation(&mut self, bracket: usize) -> Result<usize, Fault> {
        let fault = if self.continues_the_line(bracket + 1) {
            Fault::new(ErrorKind::Syntax, bracket, msg!("pgn-variation-continues"))
        } else {
            match self.tree.open_variation(bracket) {
                Ok(()) => return Ok(bracket + 1),
                Err(fault) if fault.kind == ErrorKind::Limit => return Err(fault),
                Err(fault) => fault,
            }
        };
        self.keep_to_bracket(bracket + 1, &fault).map(|close| close + 1).ok_or(fault)
    }

    /// Keeps the variation's moves before the faulty token at `at`, and returns its closing bracket.
    pub(super) fn abandon_variation(&mut self, at: usize, fault: &Fault) -> Option<usize> {
        if !self.tree.is_in_variation() {
            return None;
        }
        self.keep_to_bracket(number_before(self.text, at), fault)
    }

    /// Whether the text at `at` is numbered as the next move, and is legal as that.
    fn continues_the_line(&self, at: usize) -> bool {
        let (position, start) = (self.tree.line.end(), skip_blank(self.text, at));
        let (number, digits) = leading_number(&self.text.as_bytes()[start..]);
        let ahead = if let Numbering::Ahead(ahead) = self.numbering { ahead } else { 0 };
        if number != position.move_number().wrapping_add(ahead) {
            return false;
        }
        let after_number = &self.text[start + digits..];
        let rest = after_number.trim_start_matches(['.', '…', ' ', '\n']);
        let dots = &after_number[..after_number.len() - rest.len()];
        let is_for_black = dots.contains('…') || dots.matches('.').count() > 1;
        let word = || rest[..word_end(rest, 0)].trim_end_matches(['!', '?']);
        is_for_black == position.turn().pick(false, true)
            && !rest.is_empty()
            && position.read_recorded_move(word()).is_ok()
    }

    fn keep_to_bracket(&mut self, start: usize, fault: &Fault) -> Option<usize> {
        let close =
            closing_bracket(self.text, start).filter(|at| at - start < COMMENT_BYTES / 2)?;
        // A clock or an evaluation in there must not pass for that of the move before.
        let comment = self.text[start..close].replace("[%", "[");
        self.tree.line.last_notes_mut().add_comment(comment);
        self.warnings.add(fault.at, || msg!("pgn-variation-became-comment", fault = *fault.reason));
        Some(close)
    }
}

/// The first `)` from `at` on that no `(` pairs with.
fn closing_bracket(text: &str, mut at: usize) -> Option<usize> {
    let mut depth = 0_usize;
    loop {
        at += text[at..].find(['(', ')', '{', ';'])?;
        match text.as_bytes()[at] {
            b')' if depth == 0 => return Some(at),
            b')' => (depth, at) = (depth - 1, at + 1),
            b'(' => (depth, at) = (depth + 1, at + 1),
            _ => match comment_at(text, at).ok()? {
                Comment::Closed { end, .. } => at = end,
                Comment::Unclosed { .. } => return None,
            },
        }
    }
}

/// Where the move at `at` starts, with its number if it has one.
fn number_before(text: &str, at: usize) -> usize {
    let dotted = text[..at].trim_end_matches(['.', '…', ' ', '\n']);
    let before = dotted.trim_end_matches(|char: char| char.is_ascii_digit());
    let is_number = before.len() < dotted.len() && before.ends_with([' ', '\n', '(', ')', '}']);
    if is_number { before.len() } else { at }
}
