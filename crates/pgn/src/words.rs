//! The crate's messages in English.

use std::sync::LazyLock;

use tabiya_message::{Catalogue, Message};

const FILES: [&str; 2] =
    [include_str!("../../../locales/en/rules.ftl"), include_str!("../../../locales/en/pgn.ftl")];

pub fn english(message: &Message) -> String {
    static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", FILES));
    ENGLISH.word(message).unwrap_or_else(|| message.id().to_owned())
}

/// The start of `text`, safe to show: short, and without control characters.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.chars().take_while(|&char| char != '\n');
    let printable = |char: char| if char.is_control() { char::REPLACEMENT_CHARACTER } else { char };
    let start: String = chars.by_ref().take(LONGEST).map(printable).collect();
    if start.chars().count() == LONGEST && chars.next().is_some() { start + "…" } else { start }
}
