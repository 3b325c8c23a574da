//! Comments, in braces or from a semicolon to the end of the line.

use std::ops::Range;

use tabiya_message::msg;

use super::{TagOpening, line_end};
use crate::limits::COMMENT_BYTES;
use crate::read::report::{ErrorKind, Fault};

/// How many braces after the first `}` may still belong to the same comment.
const MOST_NESTED_BRACES: usize = 16;

pub enum Comment {
    Closed {
        body: Range<usize>,
        end: usize,
    },
    /// The next game, or the end of the text, comes before any `}` of its own.
    Unclosed {
        end: usize,
    },
}

/// Reads the comment that the `{` or `;` at `at` opens.
pub fn comment_at(text: &str, at: usize) -> Result<Comment, Fault> {
    let start = at + 1;
    let window = &text[..text.ceil_char_boundary(start + COMMENT_BYTES + 1)];
    let comment = match text.as_bytes()[at] {
        b'{' => in_braces(window, start),
        _ => {
            let end = line_end(window, start);
            Comment::Closed { body: start..end, end }
        }
    };
    match comment {
        Comment::Closed { body: Range { end, .. }, .. } | Comment::Unclosed { end }
            if end - start > COMMENT_BYTES =>
        {
            Err(Fault::new(
                ErrorKind::Limit,
                at,
                msg!("pgn-comment-too-long", limit = COMMENT_BYTES),
            ))
        }
        _ => Ok(comment),
    }
}

/// By the standard a comment ends at the first `}`. People also nest comments, so if the braces
/// balance at a later `}`, which would otherwise be a stray one, it ends there.
fn in_braces(text: &str, start: usize) -> Comment {
    let closed = |brace: usize| Comment::Closed { body: start..brace, end: brace + 1 };
    let (mut depth, mut from) = (1, start);
    let (mut first_close, mut braces_since) = (None, 0);
    loop {
        let brace = memchr::memchr2(b'{', b'}', &text.as_bytes()[from..]).map(|skip| from + skip);
        let closes = brace.is_some_and(|brace| text.as_bytes()[brace] == b'}');
        // A comment that closes properly may quote anything, even tags.
        let next_game = match closes && first_close.is_none() {
            true => None,
            false => find_game_start(&text[..brace.unwrap_or(text.len())], from),
        };
        let Some(brace) =
            brace.filter(|_| next_game.is_none() && braces_since < MOST_NESTED_BRACES)
        else {
            return first_close
                .map_or(Comment::Unclosed { end: next_game.unwrap_or(text.len()) }, closed);
        };
        depth += if closes { -1 } else { 1 };
        if depth == 0 {
            return closed(brace);
        }
        first_close = first_close.or(closes.then_some(brace));
        braces_since += usize::from(first_close.is_some());
        from = brace + 1;
    }
}

fn find_game_start(text: &str, from: usize) -> Option<usize> {
    memchr::memchr_iter(b'[', &text.as_bytes()[from..]).map(|skip| from + skip).find(|&at| {
        text[..at].ends_with('\n') && TagOpening::at(text, at).is_some_and(|tag| tag.is_known())
    })
}
