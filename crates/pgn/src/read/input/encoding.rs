//! From bytes in any of PGN's usual encodings to UTF-8.

use std::borrow::Cow;

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many bytes must look like 8-bit text to end a stretch of UTF-16.
const EVIDENCE: usize = 32;
const LITTLE_MARK: [u8; 2] = [0xff, 0xfe];
const BIG_MARK: [u8; 2] = [0xfe, 0xff];

pub(super) enum Encoding {
    /// UTF-8 and Windows-1252, which collections of games mix freely.
    Bytes,
    Utf16(Decoder),
}

impl Encoding {
    /// Without a byte-order mark, UTF-16 shows by the zero in every second byte.
    pub fn detect(start: &[u8]) -> Encoding {
        let (pairs, _) = start.as_chunks::<2>();
        let sample = &pairs[..pairs.len().min(256)];
        let mostly_zero_at = |side: usize| {
            let fitting = sample.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0);
            fitting.count() * 2 > sample.len()
        };
        let first_zero = memchr::memchr(0, start).unwrap_or_default();
        match pairs.first().and_then(Encoding::marked) {
            Some(encoding) => encoding,
            None if mark_before(start, first_zero).is_some() => Encoding::Bytes,
            None if mostly_zero_at(1) => Encoding::Utf16(UTF_16LE.new_decoder()),
            None if mostly_zero_at(0) => Encoding::Utf16(UTF_16BE.new_decoder()),
            None => Encoding::Bytes,
        }
    }

    fn marked(mark: &[u8; 2]) -> Option<Encoding> {
        match *mark {
            LITTLE_MARK => Some(Encoding::Utf16(UTF_16LE.new_decoder())),
            BIG_MARK => Some(Encoding::Utf16(UTF_16BE.new_decoder())),
            _ => None,
        }
    }

    /// Decodes the start of `bytes` and says how many it used: all, if they are the last. Where
    /// files were joined, it changes to the next one's encoding.
    pub fn decode(&mut self, bytes: &[u8], are_last: bool, mut take: impl FnMut(&str)) -> usize {
        let mut used = 0;
        while let Some((length, next)) = self.next_change(&bytes[used..]) {
            take(&self.text_of(&bytes[used..used + length], true));
            (*self, used) = (next, used + length);
        }
        let rest = &bytes[used..];
        let length = match self {
            _ if are_last => rest.len(),
            Encoding::Bytes => safe_cut(&rest[..rest.len().saturating_sub(EVIDENCE)]),
            Encoding::Utf16(_) => rest.len().saturating_sub(EVIDENCE) & !1,
        };
        take(&self.text_of(&rest[..length], are_last));
        used + length
    }

    fn next_change(&self, bytes: &[u8]) -> Option<(usize, Encoding)> {
        let Encoding::Utf16(decoder) = self else {
            return memchr::memchr_iter(0, bytes).find_map(|zero| mark_before(bytes, zero));
        };
        let other_mark = if decoder.encoding() == UTF_16LE { BIG_MARK } else { LITTLE_MARK };
        (0..bytes.len()).step_by(2).find_map(|at| match &bytes[at..] {
            rest if rest.starts_with(&other_mark) => Some((at, Encoding::marked(&other_mark)?)),
            rest => rest.first_chunk().is_some_and(is_8_bit_text).then_some((at, Encoding::Bytes)),
        })
    }

    fn text_of<'a>(&mut self, bytes: &'a [u8], are_last: bool) -> Cow<'a, str> {
        let Encoding::Utf16(decoder) = self else { return decode_mixed(bytes) };
        let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
        let mut text = String::with_capacity(room);
        let _ = decoder.decode_to_string(bytes, &mut text, are_last);
        text.into()
    }
}

/// The byte-order mark, and its place, if the byte at `zero` is half of the character after one.
fn mark_before(bytes: &[u8], zero: usize) -> Option<(usize, Encoding)> {
    [(3, LITTLE_MARK), (2, BIG_MARK)].into_iter().find_map(|(distance, mark)| {
        let at = zero.checked_sub(distance).filter(|&at| bytes[at..].starts_with(&mark))?;
        Some((at, Encoding::marked(&mark)?))
    })
}

/// Chinese in UTF-16 has no zero bytes either, but half of them are outside ASCII, and hardly any is a space.
fn is_8_bit_text(bytes: &[u8; EVIDENCE]) -> bool {
    let count = |fits: fn(&u8) -> bool| bytes.iter().filter(|byte| fits(byte)).count();
    let is_mostly_ascii = || {
        count(|&byte| byte == b' ') >= 2
            && count(|byte| !byte.is_ascii_graphic() && !byte.is_ascii_whitespace()) <= 2
    };
    let opens_tag = || {
        let Some(rest) = bytes.trim_ascii_start().strip_prefix(b"[") else { return false };
        let name = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        rest[name..].starts_with(b" \"")
    };
    !bytes.contains(&0)
        && (bytes.starts_with("\u{feff}".as_bytes()) || opens_tag() || is_mostly_ascii())
}

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// After the last whole line, or else before what may be an unfinished character.
fn safe_cut(bytes: &[u8]) -> usize {
    let after_line = bytes.iter().rposition(is_line_break).map(|end| end + 1);
    let opens_char = |&at: &usize| bytes[at] >= 0xc0;
    after_line
        .or_else(|| (bytes.len().saturating_sub(3)..bytes.len()).rfind(opens_char))
        .unwrap_or(bytes.len())
}

fn decode_mixed(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => bytes.split_inclusive(is_line_break).map(decode_line).collect(),
    }
}

/// Two bytes of Windows-1252 can happen to be valid UTF-8, so the rest of the line has a vote.
fn decode_line(line: &[u8]) -> String {
    let windows = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let (mut for_utf8, mut against) = (0, 0);
    for chunk in line.utf8_chunks() {
        for_utf8 += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        against += chunk.invalid().len();
    }
    if against > for_utf8 {
        return windows(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)).into_owned();
    }
    line.utf8_chunks().flat_map(|chunk| [chunk.valid().into(), windows(chunk.invalid())]).collect()
}
