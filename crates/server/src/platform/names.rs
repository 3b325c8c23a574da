//! Usernames. They hold nothing that a page, a terminal, a link or a PGN tag could take for anything but text.

use tabiya_store::name_look;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::{GeneralSecurityProfile, RestrictionLevel, RestrictionLevelDetection};

use super::identity::COMPUTER;
use super::random;
use crate::Result;

const GUEST_PREFIX: &str = "Guest-";

/// The name as it is kept and shown.
pub fn normal(typed: &str) -> String {
    typed.nfkc().collect()
}

/// Letters that are in modern use, their marks, digits, `-` and `_`.
pub fn allows(char: char) -> bool {
    let is_of_a_word = char.is_alphanumeric() || is_combining_mark(char) || "-_".contains(char);
    is_of_a_word && char.identifier_allowed()
}

pub fn check(typed: &str) -> Result<()> {
    let name = normal(typed);
    let fits = (2..=20).contains(&name.chars().count()) && name.chars().all(allows);
    let piles_up = name.split(|char| !is_combining_mark(char)).any(|it| it.chars().count() > 3);
    require!(
        fits && !piles_up && !name.starts_with(is_combining_mark),
        Invalid,
        "account-name-form"
    );
    // Latin may go with any one other script but its doubles, Greek and Cyrillic.
    let letters = name.replace(['-', '_'], "");
    let is_unmixed =
        letters.as_str().check_restriction_level(RestrictionLevel::ModeratelyRestrictive);
    require!(is_unmixed, Invalid, "account-name-mixed");
    let look = name_look(&name);
    let is_free = !look.starts_with(&name_look(GUEST_PREFIX)) && look != name_look(COMPUTER);
    require!(is_free, Invalid, "account-name-reserved");
    Ok(())
}

pub fn for_guest() -> Result<String> {
    Ok(format!("{GUEST_PREFIX}{}", random::text(6)?.to_ascii_lowercase()))
}
