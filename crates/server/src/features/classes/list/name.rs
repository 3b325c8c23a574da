//! A pupil's real name, from the way that it was typed or saved.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::words;
use crate::Result;
use crate::platform::limits;

/// With the joiners that Persian and Indian scripts need, and the dots, tshegs and geresh of others.
const PUNCTUATION: &str = " '-.,()\"_·・･་׳״־\u{200c}\u{200d}";

/// Without what word processors, web pages and exports leave in a text. A line break inside it stays.
pub fn tidy(cell: &str) -> String {
    let plain = |char| match char {
        '\0' | '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' => None,
        '‘' | '’' | '´' | '`' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '\u{2010}'..='\u{2015}' => Some('-'),
        '،' => Some(','),
        '！'..='～' => char::from_u32(u32::from(char) - 0xfee0),
        char if char != '\n' && char.is_whitespace() => Some(' '),
        char => Some(char),
    };
    let text = String::from_iter(cell.chars().filter_map(plain).nfc());
    Vec::from_iter(text.trim().split(' ').filter(|word| !word.is_empty())).join(" ")
}

/// Without the `12.`, `3)` or bullet of a list.
pub fn without_number(text: &str) -> &str {
    let digits = text.trim_start_matches(['#', '(']);
    let rest = digits.trim_start_matches(char::is_numeric);
    let is_numbered = (1..=3).contains(&digits[..digits.len() - rest.len()].chars().count());
    let is_apart = |char: char| " .):-、".contains(char);
    if is_numbered && rest.starts_with(is_apart) {
        return rest.trim_start_matches(is_apart);
    }
    let rest = text.trim_start_matches(['•', '·', '◦', '▪', '●', '\u{f0b7}']);
    rest.strip_prefix("- ").or(rest.strip_prefix("* ")).unwrap_or(rest).trim_start()
}

/// `Berg, Zoë` is Zoë Berg, but `Martin King, Jr.` stays.
pub fn in_order(text: &str) -> String {
    let text = text.trim_matches([' ', ',', ';', '*']);
    match text.split_once(',') {
        Some((last, first)) if !first.contains(',') && !words::is_suffix(first) => {
            format!("{} {}", first.trim(), last.trim())
        }
        _ => text.to_owned(),
    }
}

/// Not a number, a date, an address or a class such as `5b`.
pub fn is_like_one(cell: &str) -> bool {
    without_number(cell).starts_with(char::is_alphabetic) && !cell.contains('@')
}

/// It begins with a letter, so no spreadsheet takes it for a formula.
pub fn real_name(typed: &str) -> Result<String> {
    let (name, limit) = (tidy(typed), limits::NAME_CHARACTERS);
    require!(name.chars().count() <= limit, Invalid, "class-pupil-name-long", limit);
    let shown = name.replace(char::is_control, " ");
    let is_allowed =
        |it: &char| it.is_alphanumeric() || is_combining_mark(*it) || PUNCTUATION.contains(*it);
    if let Some(sign) = name.chars().find(|char| !is_allowed(char)) {
        let sign = sign.escape_debug().to_string();
        return Err(problem!(Invalid, "class-pupil-name-sign", text = shown, sign));
    }
    let begins_well = name.trim_start_matches('\'').starts_with(char::is_alphabetic);
    require!(begins_well, Invalid, "class-pupil-name-form", text = shown);
    Ok(name)
}
