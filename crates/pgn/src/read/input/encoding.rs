//! From bytes in any of PGN's usual encodings to UTF-8.

use std::borrow::Cow;

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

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
        if start.starts_with(b"\xff\xfe") || mostly_zero_at(1) {
            Encoding::Utf16(UTF_16LE.new_decoder())
        } else if start.starts_with(b"\xfe\xff") || mostly_zero_at(0) {
            Encoding::Utf16(UTF_16BE.new_decoder())
        } else {
            Encoding::Bytes
        }
    }

    /// Decodes the start of `bytes` and says how many it used: all, if they are the last.
    pub fn decode<'a>(&mut self, bytes: &'a [u8], are_last: bool) -> (Cow<'a, str>, usize) {
        match self {
            Encoding::Bytes => {
                let used = if are_last { bytes.len() } else { safe_cut(bytes) };
                (decode_mixed(&bytes[..used]), used)
            }
            Encoding::Utf16(decoder) => {
                let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
                let mut text = String::with_capacity(room);
                let (_, used, _) = decoder.decode_to_string(bytes, &mut text, are_last);
                (text.into(), used)
            }
        }
    }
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
