//! Finding where a game's parts lie, and so where it ends.

use std::ops::Range;

use tabiya_message::msg;

use super::prose::{begins_moves, has_two_moves};
use super::skim::skim;
use crate::GameResult;
use crate::game::ROSTER;
use crate::limits::{COMMENT_BYTES, GAME_BYTES, TAGS};
use crate::read::report::{ErrorKind, Fault};
use crate::read::syntax::{
    Comment, Tag, TagOpening, comment_at, is_line_start, is_space, line_end, marker_at, skip_blank,
};

/// The parts of one game, as offsets in its text.
#[derive(Clone, Default)]
pub struct Outline {
    pub tags: Vec<Tag>,
    pub asides: Vec<Aside>,
    /// The move text. The result marker, if there is one, starts where it ends.
    pub moves: Range<usize>,
    pub marker: Option<GameResult>,
    /// The input ends before any result marker.
    pub stops_short: bool,
    pub end: usize,
}

/// Something before the moves or after the result.
#[derive(Clone)]
pub enum Aside {
    Comment(Range<usize>),
    /// The start of text that is not PGN, such as a title.
    Text(usize),
}

impl Outline {
    /// Outlines the first game in `text`, which `is_all` that is left of the input, or else reaches
    /// past every limit. It fails only at a limit, and then also says how far it has looked.
    pub(super) fn of(text: &str, is_all: bool) -> Result<Outline, (Fault, usize)> {
        let outline = Outline { tags: Vec::with_capacity(16), ..Outline::default() };
        let mut scanner = Scanner { text, at: 0, outline };
        scanner.game().map_err(|fault| {
            let in_comment = matches!(scanner.peek(), Some(b'{' | b';')) && fault.at == scanner.at;
            (
                fault,
                text.floor_char_boundary(scanner.at + if in_comment { COMMENT_BYTES } else { 0 }),
            )
        })?;
        scanner.outline.stops_short = scanner.outline.marker.is_none() && scanner.at == text.len();
        scanner.trailer(is_all);
        Ok(Outline { end: scanner.at, ..scanner.outline })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.moves.is_empty() && self.marker.is_none()
    }
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    outline: Outline,
}

impl Scanner<'_> {
    fn game(&mut self) -> Result<(), Fault> {
        self.gap()?;
        self.tags()?;
        self.moves()?;
        self.check_size()
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn check_size(&self) -> Result<(), Fault> {
        if self.at <= GAME_BYTES {
            return Ok(());
        }
        let reason = msg!("pgn-game-too-long", limit = GAME_BYTES);
        Err(Fault::new(ErrorKind::Limit, skip_blank(self.text, 0), reason))
    }

    /// Passes over blanks, and counts their line breaks up to two.
    fn blanks(&mut self) -> usize {
        let from = self.at;
        self.at = skip_blank(self.text, from);
        self.text.as_bytes()[from..self.at].iter().filter(|&&byte| byte == b'\n').take(2).count()
    }

    /// Takes a closed comment as an aside, if one starts here.
    fn aside_comment(&mut self) -> Result<bool, Fault> {
        if matches!(self.peek(), Some(b'{' | b';'))
            && let Comment::Closed { body, end } = comment_at(self.text, self.at)?
        {
            self.outline.asides.extend((!body.is_empty()).then_some(Aside::Comment(body)));
            self.at = end;
            return Ok(true);
        }
        Ok(false)
    }

    /// Passes over what lies between games. It returns where a person would part it between the
    /// two: at the first blank line, else at the first line break.
    fn gap(&mut self) -> Result<usize, Fault> {
        let (mut widest, mut in_prose) = ((0, 0), false);
        loop {
            let follows_game = self.outline.marker.is_some() && widest.0 == 0;
            let line_breaks = self.blanks();
            if line_breaks > widest.0 {
                widest = (line_breaks, self.at);
            }
            self.check_size()?;
            if self.aside_comment()? {
                continue;
            }
            let may_be_bare = !follows_game || line_breaks == 2;
            if matches!(self.peek(), None | Some(b'{'))
                || self.opens_tags()
                || begins_moves(self.text, self.at, may_be_bare)
            {
                return Ok(if widest.0 == 0 { self.at } else { widest.1 });
            }
            if !std::mem::replace(&mut in_prose, true) {
                self.outline.asides.push(Aside::Text(self.at));
            }
            self.prose();
        }
    }

    /// Passes over a line of text, or the part of it before a tag.
    fn prose(&mut self) {
        loop {
            let rest = self.text.as_bytes().get(self.at + 1..).unwrap_or_default();
            self.at += 1 + memchr::memchr2(b'\n', b'[', rest).unwrap_or(rest.len());
            if self.peek() != Some(b'[') || self.opens_tags() {
                return;
            }
        }
    }

    /// Whether a game's first tag starts here.
    fn opens_tags(&self) -> bool {
        let starts_line = || {
            let indent = |char| char != '\n' && is_space(char);
            is_line_start(self.text, self.text[..self.at].trim_end_matches(indent).len())
        };
        self.text[self.at..].starts_with("[Event \"")
            || TagOpening::at(self.text, self.at).is_some_and(|tag| {
                match (tag.is_known(), tag.is_quoted()) {
                    (true, true) => true,
                    (false, false) => false,
                    _ => starts_line(),
                }
            })
    }

    fn tags(&mut self) -> Result<(), Fault> {
        let mut follows_blank_line = false;
        loop {
            let tag = match Tag::plain_at(self.text, self.at) {
                Some(tag) => tag,
                None if self.aside_comment()? => {
                    follows_blank_line |= self.blanks() == 2;
                    self.check_size()?;
                    continue;
                }
                None => match TagOpening::at(self.text, self.at) {
                    Some(opening)
                        if opening.is_quoted()
                            || opening.name().chars().all(char::is_alphabetic) =>
                    {
                        opening.finish()?
                    }
                    _ => return Ok(()),
                },
            };
            if self.belongs_to_next_game(&tag, follows_blank_line) {
                return Ok(());
            }
            if self.outline.tags.len() == TAGS {
                let reason = msg!("pgn-too-many-tags", limit = TAGS);
                return Err(Fault::new(ErrorKind::Limit, self.at, reason));
            }
            self.at = tag.end;
            self.outline.tags.push(tag);
            follows_blank_line = self.blanks() == 2;
            self.check_size()?;
        }
    }

    /// A game may have tags and nothing else. Then only a repeated tag shows where the next begins.
    fn belongs_to_next_game(&self, tag: &Tag, follows_blank_line: bool) -> bool {
        let name = &self.text[tag.name.clone()];
        let leads = match follows_blank_line {
            true => ROSTER.iter().any(|known| known.0 == name) || name == "FEN",
            false => name == "Event" && self.outline.tags.len() > 1,
        };
        leads && self.outline.tags.iter().any(|earlier| &self.text[earlier.name.clone()] == name)
    }

    fn moves(&mut self) -> Result<(), Fault> {
        let (text, start) = (self.text, self.at);
        let bytes = &text.as_bytes()[..text.len().min(GAME_BYTES + 1)];
        let (mut depth, mut first_move) = (0_usize, None);
        loop {
            self.at = skim(bytes, self.at);
            let Some(&byte) = bytes.get(self.at) else { break };
            let next = self.at + 1;
            self.at = match byte {
                b'{' | b';' => match comment_at(text, self.at)? {
                    Comment::Closed { end, .. } | Comment::Unclosed { end } => end,
                },
                b'%' if is_line_start(text, self.at) => line_end(text, self.at),
                b'<' | b'&' => skip_blank(text, self.at).max(next),
                b'(' | b')' => {
                    depth = if byte == b'(' { depth + 1 } else { depth.saturating_sub(1) };
                    next
                }
                b'[' if self.opens_tags() => break,
                b'1' if depth == 0 && self.restarts_numbering(&mut first_move) => break,
                _ => match marker_at(text, self.at) {
                    // A result within a variation is a quoted game's, unless a bracket is missing.
                    Some((result, end))
                        if depth == 0 || text[skip_blank(text, end)..].starts_with("1.") =>
                    {
                        self.outline.moves = start..self.at;
                        (self.outline.marker, self.at) = (Some(result), end);
                        return Ok(());
                    }
                    _ => next,
                },
            };
        }
        self.outline.moves = start..self.at;
        Ok(())
    }

    /// Whether a second `1.` opens a line here: a game without tags after one without a result.
    fn restarts_numbering(&self, first_move: &mut Option<usize>) -> bool {
        let Some(rest) = self.text[self.at..].strip_prefix("1.") else { return false };
        if rest.trim_start_matches(' ').starts_with(['.', '…']) {
            return false;
        }
        first_move.replace(self.at).is_some_and(|earlier| {
            let since = self.text[earlier..self.at].trim_end_matches([' ', '\t']);
            since.ends_with("\n\n") || since.ends_with('\n') && has_two_moves(since)
        })
    }

    /// Takes this game's share of the gap after it: all of it, if no game follows.
    fn trailer(&mut self, is_all: bool) {
        if self.outline.marker.is_none() {
            return;
        }
        let game_end = self.at;
        let parting = self.gap();
        if parting.is_err() || !is_all || self.at < self.text.len() {
            let end = parting.unwrap_or(game_end);
            self.outline.asides.retain(|aside| match aside {
                Aside::Comment(body) => body.start <= end,
                Aside::Text(start) => *start < end,
            });
            self.at = end;
        }
    }
}
