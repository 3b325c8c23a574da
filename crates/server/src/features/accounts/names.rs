//! Names hold nothing that a page, a terminal, a link or a PGN tag could take for anything but text.

use crate::Result;
use crate::platform::identity::COMPUTER;
use crate::platform::random;

const GUEST_PREFIX: &str = "Guest-";

pub fn check(name: &str) -> Result<()> {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
    let fits = (2..=20).contains(&name.len()) && name.bytes().all(allowed);
    require!(fits, Invalid, "account-name-form");
    let like_a_guest = name
        .get(..GUEST_PREFIX.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(GUEST_PREFIX));
    let is_free = !like_a_guest && !name.eq_ignore_ascii_case(COMPUTER);
    require!(is_free, Invalid, "account-name-reserved");
    Ok(())
}

pub fn for_guest() -> Result<String> {
    Ok(format!("{GUEST_PREFIX}{}", random::text(6)?.to_ascii_lowercase()))
}
