//! Tag pairs: `[Event "Club night"]`, and what people make of them.

use std::borrow::Cow;
use std::ops::Range;

use tabiya_message::msg;

use super::{is_space, line_end};
use crate::game::ROSTER;
use crate::limits::TAG_BYTES;
use crate::read::report::{ErrorKind, Fault};

const LONGEST_NAME: usize = 255;
const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

#[derive(Clone)]
pub struct Tag {
    pub name: Range<usize>,
    value: Range<usize>,
    pub end: usize,
    /// Name and value can be kept just as they stand.
    pub is_plain: bool,
    pub is_closed: bool,
}

/// A tag as far as the start of its value.
pub struct TagOpening<'a> {
    text: &'a str,
    bracket: usize,
    name: Range<usize>,
    quote: Option<usize>,
}

impl Tag {
    /// Reads a tag in the export format, with no escapes and a line to itself: nearly every tag.
    #[inline]
    pub fn plain_at(text: &str, at: usize) -> Option<Tag> {
        let bytes = text.as_bytes().get(at..)?.strip_prefix(b"[")?;
        let name_length = bytes.iter().position(|byte| !byte.is_ascii_alphanumeric())?;
        let rest = bytes[name_length..].strip_prefix(b" \"")?;
        let value_length = position(rest, |byte| (byte == b'"') | (byte == b'\\') | (byte < b' '))?;
        let name = at + 1..at + 1 + name_length;
        let value = name.end + 2..name.end + 2 + value_length;
        let end = value.end + 2;
        let fits = (1..LONGEST_NAME).contains(&name_length) && end - at <= TAG_BYTES;
        (fits && rest[value_length..].starts_with(b"\"]\n")).then_some(Tag {
            name,
            value,
            end,
            is_plain: true,
            is_closed: true,
        })
    }

    /// The value without its escapes. A backslash before anything but `"` or `\` is itself.
    pub fn value<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let raw = &text[self.value.clone()];
        if self.is_plain {
            return raw.into();
        }
        let parts: Vec<_> = raw.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
        parts.join("\\").into()
    }
}

impl<'a> TagOpening<'a> {
    pub fn at(text: &'a str, bracket: usize) -> Option<TagOpening<'a>> {
        let window = &text[..text.floor_char_boundary(bracket + LONGEST_NAME + 8)];
        let inside = window[bracket..].strip_prefix('[')?.trim_start_matches(is_space);
        let start = window.len() - inside.len();
        if !inside.starts_with(char::is_alphanumeric) {
            return None;
        }
        let stop = inside.find(|char| matches!(char, '[' | ']' | '\n') || QUOTES.contains(&char));
        let head = &inside[..stop.unwrap_or(inside.len())];
        // In `[White O'Kelly]` the apostrophe opens nothing.
        let is_quoted = inside[head.len()..].starts_with(QUOTES)
            && (head.ends_with(is_space) || !head.contains(is_space));
        let name = if is_quoted {
            head.trim_end_matches(is_space)
        } else {
            head.split(is_space).next()?
        };
        let quote = is_quoted.then_some(start + head.len());
        Some(TagOpening { text, bracket, name: start..start + name.len(), quote })
    }

    pub fn name(&self) -> &'a str {
        &self.text[self.name.clone()]
    }

    pub fn is_quoted(&self) -> bool {
        self.quote.is_some()
    }

    /// Whether the name alone shows that this is a tag and not a remark in square brackets.
    pub fn is_known(&self) -> bool {
        let mut known = ROSTER.iter().map(|&(name, _)| name).chain(["FEN", "SetUp", "Variant"]);
        known.any(|name| name.eq_ignore_ascii_case(self.name()))
    }

    /// Reads the rest of the tag.
    pub fn finish(self) -> Result<Tag, Fault> {
        let text = &self.text[..self.text.floor_char_boundary(self.bracket + TAG_BYTES)];
        let start = self.quote.unwrap_or(self.name.end);
        let tag =
            |value, end, is_closed| Tag { name: self.name, value, end, is_plain: false, is_closed };
        if let Some((value, end)) = well_quoted(text, start) {
            return Ok(tag(value, end, true));
        }
        let line_end = line_end(text, start);
        if line_end == text.len() && text.len() < self.text.len() {
            let reason = msg!("pgn-tag-too-long", limit = TAG_BYTES);
            return Err(Fault::new(ErrorKind::Limit, self.bracket, reason));
        }
        let line = &text[start..line_end];
        Ok(match line.rfind(']') {
            Some(length) => tag(unquoted(text, start..start + length), start + length + 1, true),
            None => tag(unquoted(text, start..line_end), line_end, false),
        })
    }
}

/// Judges 16 bytes together, which the compiler does with vector instructions if `ends` has no branch.
#[inline(always)]
fn position(bytes: &[u8], ends: impl Fn(u8) -> bool) -> Option<usize> {
    let (windows, rest) = bytes.as_chunks::<16>();
    for (index, window) in windows.iter().enumerate() {
        let mut flags = [0; 16];
        for (flag, &byte) in flags.iter_mut().zip(window) {
            *flag = if ends(byte) { 0xff } else { 0 };
        }
        let flags = u128::from_le_bytes(flags);
        if flags != 0 {
            return Some(16 * index + flags.trailing_zeros() as usize / 8);
        }
    }
    Some(16 * windows.len() + rest.iter().position(|&byte| ends(byte))?)
}

/// The value in straight quotes at `quote`, and the end of its tag. Other quotes may stand
/// unescaped inside, and the value may have been wrapped onto a second line.
fn well_quoted(text: &str, quote: usize) -> Option<(Range<usize>, usize)> {
    let start = quote + 1;
    let mut bytes = text[quote..].strip_prefix('"')?.bytes().zip(start..);
    let mut is_wrapped = false;
    while let Some((byte, at)) = bytes.next() {
        match byte {
            b'\\' if text[at + 1..].starts_with(['"', '\\']) => _ = bytes.next(),
            b'\n' if is_wrapped || text[..at].trim_end().ends_with(['"', ']']) => return None,
            b'\n' if text[at..].trim_start().starts_with('[') => return None,
            b'\n' => is_wrapped = true,
            b'"' => {
                let after_tag = text[at + 1..].trim_start_matches(is_space).strip_prefix(']');
                if let Some(rest) = after_tag.filter(|rest| !closes_a_tag(rest)) {
                    return Some((start..at, text.len() - rest.len()));
                }
            }
            _ => {}
        }
    }
    None
}

/// Whether another `"]` comes before anything else opens, as in `[Event "Group ["A"] final"]`.
fn closes_a_tag(rest: &str) -> bool {
    rest.find(['"', '[', '{', ';', '\n']).is_some_and(|at| rest[at..].starts_with("\"]"))
}

/// `range` without the spaces and quotes, of any kind, around it.
fn unquoted(text: &str, range: Range<usize>) -> Range<usize> {
    let outer = text[range.clone()].trim_start_matches(is_space);
    let opened = outer.strip_prefix(QUOTES).or_else(|| outer.strip_prefix("&quot;"));
    let value = opened.unwrap_or(outer);
    let start = range.end - value.len();
    let value = value.trim_end_matches(is_space);
    let closed = value.strip_suffix(QUOTES).or_else(|| value.strip_suffix("&quot;"));
    start..start + closed.unwrap_or(value).len()
}
