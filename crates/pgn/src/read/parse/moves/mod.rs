//! Move text, token by token.

mod comments;
mod plain;
mod variations;

use tabiya_message::msg;
use tabiya_rules::{CheckMark, Move, Position, San};

use self::plain::{SHORTCUT, Shortcut};
use super::spelling::Word;
use super::tree::Tree;
use super::{Braces, Warnings, header};
use crate::read::report::{ErrorKind, Fault};
use crate::read::split::RawGame;
use crate::read::syntax::{is_closing_remark, is_pass, marker_at, skip_blank, word_end};
use crate::words::excerpt;
use crate::{Glyph, Line, Tags};

const LONGEST_MOVE: usize = "Qa1xb2=Q+".len();

/// Plays the game's move text onto `line`.
pub(super) fn read(
    game: &RawGame,
    tags: &Tags,
    mut line: Line,
    braces: Braces,
    warnings: &mut Warnings,
) -> Result<Line, Fault> {
    let moves = game.outline.moves.clone();
    let text = &game.text[..moves.end];
    let has_variations = memchr::memchr(b'(', &text.as_bytes()[moves.start..]).is_some();
    line.reserve((moves.len() / 4).min(256));
    let tree = Tree::new(line, has_variations);
    let mut reader = MoveReader {
        text,
        tags,
        tree,
        shortcut: &SHORTCUT,
        warnings,
        numbering: Numbering::Unseen,
        braces,
        comment_end: None,
    };
    let mut at = moves.start;
    while at < text.len() {
        at = match reader.token(at) {
            Ok(next) => next,
            Err(fault) => reader.recover(at, fault)?,
        };
    }
    reader.tree.finish()
}

/// Move numbers are checked because a wrong one is often the only sign of a missing move.
#[derive(Clone, Copy)]
enum Numbering {
    Unseen,
    /// Written numbers run this far ahead of the position's.
    Ahead(u32),
    Reported,
}

struct MoveReader<'a> {
    text: &'a str,
    tags: &'a Tags,
    tree: Tree,
    shortcut: &'a Shortcut,
    warnings: &'a mut Warnings,
    numbering: Numbering,
    braces: Braces,
    /// Where the last comment in braces ended.
    comment_end: Option<usize>,
}

impl MoveReader<'_> {
    /// Reads the token at `at`, and returns where to go on. Standard moves and their numbers are
    /// most of any file, so they come first and everything else is out of line.
    #[inline(always)]
    fn token(&mut self, at: usize) -> Result<usize, Fault> {
        let rest = &self.text.as_bytes()[at..];
        match rest[0] {
            b'A'..=b'z' => {
                let position = self.tree.line.end();
                let plain = self.shortcut.read(position, rest);
                if let Some((mv, length)) = plain.or_else(|| leading_move(position, rest)) {
                    self.tree.play(mv, at)?;
                    return Ok(at + length);
                }
            }
            b'1'..=b'9' => {
                if let (number, length) = leading_number(rest)
                    && rest.get(length) == Some(&b'.')
                {
                    self.check_number(number, at)?;
                    return Ok(at + length + 1);
                }
            }
            b' ' | b'\n' | b'.' | b',' => return Ok(at + 1),
            _ => {}
        }
        self.rare_token(at)
    }

    #[inline(never)]
    fn rare_token(&mut self, at: usize) -> Result<usize, Fault> {
        let rest = &self.text[at..];
        match rest.as_bytes()[0] {
            b'{' | b';' => self.comment(at),
            b'(' if rest.starts_with("(=)") => Ok(self.keep_as_comment(at, at + "(=)".len())),
            b'(' => self.open_variation(at),
            b')' => self.tree.close_variation(at).map(|()| at + 1),
            b'$' => self.numeric_glyph(at),
            _ if rest.starts_with('…') => Ok(at + '…'.len_utf8()),
            first => match (skip_blank(self.text, at), marker_at(self.text, at)) {
                (end, _) if end > at => Ok(end),
                (_, Some((_, end))) => Ok(self.keep_as_comment(at, end)),
                _ if matches!(first, b'1'..=b'9') || is_move_zero(rest) => {
                    let (number, length) = leading_number(rest.as_bytes());
                    self.check_number(number, at).map(|()| at + length)
                }
                _ => self.word(at),
            },
        }
    }

    /// Where to go on after a fault in the token at `at`, if the fault need not cost the game.
    #[cold]
    fn recover(&mut self, at: usize, fault: Fault) -> Result<usize, Fault> {
        if fault.kind == ErrorKind::Limit {
            return Err(fault);
        }
        self.prolong_comment(at).or_else(|| self.abandon_variation(at, &fault)).ok_or(fault)
    }

    fn keep_as_comment(&mut self, at: usize, end: usize) -> usize {
        self.tree.line.last_notes_mut().add_comment(&self.text[at..end]);
        end
    }

    fn numeric_glyph(&mut self, at: usize) -> Result<usize, Fault> {
        let (number, length) = leading_number(&self.text.as_bytes()[at + 1..]);
        let Some(number) = u8::try_from(number).ok().filter(|_| length > 0) else {
            let text = excerpt(&self.text[at..word_end(self.text, at)]);
            let message = msg!("pgn-not-a-glyph", text);
            return Err(Fault::new(ErrorKind::Syntax, at, message));
        };
        self.tree.line.last_notes_mut().add_glyph(Glyph(number));
        Ok(at + 1 + length)
    }

    /// A move in any other spelling, or signs such as `+-`, or both.
    fn word(&mut self, at: usize) -> Result<usize, Fault> {
        let rest = &self.text[at..];
        if is_closing_remark(rest, self.tags.get("Result")) {
            return Ok(self.keep_as_comment(at, self.text.len()));
        }
        let end = word_end(self.text, at);
        let word = Word::split(&self.text[at..end], at)?;
        if is_pass(&word.mv) {
            self.tree.pass(at)?;
        } else if !word.mv.is_empty() {
            let mv = word.resolve(self.tree.line.end(), self.warnings)?;
            self.tree.play(mv, at)?;
        }
        word.glyphs.iter().for_each(|&glyph| self.tree.line.last_notes_mut().add_glyph(glyph));
        Ok(end)
    }

    #[inline(always)]
    fn check_number(&mut self, written: u32, at: usize) -> Result<(), Fault> {
        let ahead = written.wrapping_sub(self.tree.line.end().move_number());
        match self.numbering {
            Numbering::Ahead(usual) if ahead == usual => {}
            Numbering::Reported => {}
            // A FEN's own move number is often left at 1.
            Numbering::Unseen if ahead == 0 || header::fen(self.tags).is_some() => {
                self.numbering = Numbering::Ahead(ahead);
            }
            _ => self.report_number(written, at)?,
        }
        Ok(())
    }

    #[cold]
    fn report_number(&mut self, written: u32, at: usize) -> Result<(), Fault> {
        let has_moves = !self.tree.line.plies().is_empty();
        let ahead = match std::mem::replace(&mut self.numbering, Numbering::Reported) {
            Numbering::Ahead(ahead) => ahead,
            _ if has_moves || self.tags.iter().next().is_some() => 0,
            _ => return Err(Fault::new(ErrorKind::Syntax, at, msg!("pgn-starts-late", written))),
        };
        let due = self.tree.line.end().move_number().wrapping_add(ahead);
        self.warnings.add(at, || msg!("pgn-misnumbered", due, written));
        Ok(())
    }
}

/// The standard move with which `text` begins, and its length.
#[inline(never)]
fn leading_move(position: &Position, text: &[u8]) -> Option<(Move, usize)> {
    let text = &text[..text.len().min(LONGEST_MOVE + 1)];
    let length = text.iter().position(|&byte| byte <= b' ' || byte == b')').unwrap_or(text.len());
    Some((standard_move(position, &text[..length])?, length))
}

/// The move that `word` names, if it is in standard notation, legal, and claims no false check.
#[inline(always)]
fn standard_move(position: &Position, word: &[u8]) -> Option<Move> {
    let san = San::from_ascii(word)?;
    let mv = position.resolve_san(san).ok()?;
    let is_true = match san.mark {
        None => true,
        Some(CheckMark::Check) => position.after_unchecked(mv).is_check(),
        Some(CheckMark::Mate) => position.after_unchecked(mv).is_checkmate(),
    };
    is_true.then_some(mv)
}

/// Some programs count on from a FEN whose move number is 0. `0.5` is no move number.
fn is_move_zero(text: &str) -> bool {
    text.strip_prefix("0.")
        .is_some_and(|rest| !rest.starts_with(|char: char| char.is_ascii_digit()))
}

/// The number that `text` starts with, as far as it fits, and how many digits it has.
#[inline(always)]
fn leading_number(text: &[u8]) -> (u32, usize) {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold((0_u32, 0), |(number, length), digit| {
        (number.saturating_mul(10).saturating_add((digit - b'0').into()), length + 1)
    })
}
