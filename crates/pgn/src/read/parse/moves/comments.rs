//! Comments among the moves, and braces that leave in doubt where one ends.

use tabiya_message::msg;

use super::{Braces, MoveReader};
use crate::limits::COMMENT_BYTES;
use crate::read::report::{ErrorKind, Fault};
use crate::read::syntax::{Comment, comment_at, looks_like_move, skip_blank};
use crate::words::excerpt;

/// How many words after a comment's first `}` are searched for a move.
const SAMPLE_WORDS: usize = 40;

impl MoveReader<'_> {
    pub(super) fn comment(&mut self, at: usize) -> Result<usize, Fault> {
        let Comment::Closed { body, end } = comment_at(self.text, at)? else {
            let message = msg!("pgn-comment-unclosed", text = excerpt(&self.text[at..]));
            return Err(Fault::new(ErrorKind::Syntax, at, message));
        };
        let body = &self.text[body];
        if self.text[at..].starts_with('{') {
            let end = if body.contains('{') { self.nested_end(at, end) } else { end };
            self.keep_as_comment(at + 1, end - 1);
            self.comment_end = Some(end);
            return Ok(end);
        }
        if self.goes_on_with_the_game(body) {
            self.warnings.add(at, || msg!("pgn-moves-after-semicolon"));
        }
        self.tree.line.last_notes_mut().add_comment(body);
        Ok(end)
    }

    /// Where a comment ends that holds another `{`. Its braces balance at `balanced_end`, if at all.
    #[cold]
    fn nested_end(&mut self, at: usize, balanced_end: usize) -> usize {
        let comment = &self.text[at..balanced_end];
        let first_end = comment.find('}').map_or(comment.len(), |brace| brace + 1);
        let after_first = &comment[first_end..];
        if !after_first.is_empty() && !self.holds_a_move(after_first) {
            return balanced_end;
        }
        // In `{or 1. d4 {+0.2} d5 {+0.1} }` the moves go on from a quoted one, not from the game's.
        let before_second = comment[1..].split('{').next().unwrap_or_default();
        let last_word = before_second.trim_end().rsplit([' ', '\n', '.']).next();
        let quotes_moves = before_second.contains('.') && last_word.is_some_and(looks_like_move);
        if after_first.is_empty() || self.braces == Braces::FirstCloses && !quotes_moves {
            self.warnings.add(at, || msg!("pgn-first-brace-closes"));
            return at + first_end;
        }
        self.warnings.add(at, || msg!("pgn-braces-balance"));
        balanced_end
    }

    fn holds_a_move(&self, text: &str) -> bool {
        let words = text.split([' ', '\n', '.', '(', ')', '{', '}', ';', '!', '?', '$']);
        let mut sample = words.filter(|word| !word.is_empty()).take(SAMPLE_WORDS);
        sample.any(|word| self.tree.line.end().read_recorded_move(word).is_ok())
    }

    /// Takes what cannot be read at `at` for more of the comment just before, as in `{good :-} move}`.
    pub(super) fn prolong_comment(&mut self, at: usize) -> Option<usize> {
        self.comment_end.filter(|&end| skip_blank(self.text, end) == at)?;
        let length = self.text[at..].find(['{', '}', '(', ')']).filter(|&it| it < COMMENT_BYTES)?;
        let rest = &self.text[at..at + length];
        if !self.text[at + length..].starts_with('}') || self.holds_a_move(rest) {
            return None;
        }
        self.warnings.add(at + length, || msg!("pgn-comment-prolonged"));
        Some(self.keep_as_comment(at, at + length) + 1)
    }

    /// Whether `text` starts with the number of the coming move, and a move that is legal.
    fn goes_on_with_the_game(&self, text: &str) -> bool {
        let position = self.tree.line.end();
        let rest = text.trim_start().strip_prefix(&format!("{}.", position.move_number()));
        let word = rest.and_then(|rest| rest.split([' ', '.', ';']).find(|word| !word.is_empty()));
        word.is_some_and(|word| position.read_recorded_move(word).is_ok())
    }
}
