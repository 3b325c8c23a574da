//! What stands between tokens and means nothing.

/// Markup that comes along when a game is copied from a web page.
const HTML_ELEMENTS: &[&str] =
    &["br", "p", "pre", "div", "span", "b", "i", "code", "font", "body", "html"];

/// White space, control characters, byte-order marks and the other invisible characters.
pub fn is_space(char: char) -> bool {
    char.is_whitespace()
        || char.is_control()
        || matches!(char, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn is_line_start(text: &str, at: usize) -> bool {
    let before = &text[..at];
    before.is_empty() || before.ends_with(['\n', '\u{feff}'])
}

/// The offset of the next line break, or of the end.
pub fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |length| at + length)
}

/// Passes over spaces, lines that start with `%`, and HTML.
#[inline]
pub fn skip_blank(text: &str, mut at: usize) -> usize {
    loop {
        at = match text.as_bytes().get(at) {
            Some(..=b' ') => at + 1,
            Some(b'%' | b'<' | b'&' | 0x7f..) => match rare_blank_end(text, at) {
                Some(end) => end,
                None => return at,
            },
            _ => return at,
        };
    }
}

fn rare_blank_end(text: &str, at: usize) -> Option<usize> {
    let rest = &text[at..];
    match rest.chars().next()? {
        '%' => is_line_start(text, at).then(|| line_end(text, at)),
        '&' => rest.starts_with("&nbsp;").then_some(at + "&nbsp;".len()),
        '<' => {
            let length = rest.bytes().take(200).position(|byte| byte == b'>')?;
            let name = rest[1..length].trim_start_matches('/').split([' ', '/']).next()?;
            let is_html = HTML_ELEMENTS.iter().any(|known| known.eq_ignore_ascii_case(name));
            is_html.then_some(at + length + 1)
        }
        char => is_space(char).then_some(at + char.len_utf8()),
    }
}
