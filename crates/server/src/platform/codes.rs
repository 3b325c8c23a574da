//! The codes on pupils' cards, such as `K7M-Q4X-WPB`. One is a pupil's password, and also tells who they are.

use argon2::Argon2;
use argon2::password_hash::PasswordHasher;
use unicode_normalization::UnicodeNormalization;

use super::random;
use crate::Result;
use crate::protocol::Problem;

/// No two look alike, and without vowels they spell no words. Nine of them give 41 bits.
const ALPHABET: &[u8; 25] = b"34679BCDFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 9;

pub fn draw() -> Result<String> {
    let sign = |_| Ok(char::from(ALPHABET[(random::number()? % 25) as usize]));
    (0..LENGTH).map(sign).collect::<Result<String>>().map(|signs| grouped(&signs))
}

/// The code as it is printed, however it was typed. None for what cannot be one.
pub fn read(typed: &str) -> Option<String> {
    let signs = typed.nfkc().filter(|char| char.is_alphanumeric());
    let signs = String::from_iter(signs).to_ascii_uppercase();
    let is_code = signs.len() == LENGTH && signs.bytes().all(|sign| ALPHABET.contains(&sign));
    is_code.then(|| grouped(&signs))
}

/// As a password's, but with one salt for the whole site, so that a pupil can be found by it. It blocks as long.
pub fn hash(code: &str, site_id: u32) -> Result<String> {
    let salt = format!("classes-{site_id:08x}");
    let hash = Argon2::default().hash_password_with_salt(code.as_bytes(), salt.as_bytes());
    Ok(hash.map_err(Problem::failed)?.to_string())
}

fn grouped(signs: &str) -> String {
    [&signs[..3], &signs[3..6], &signs[6..]].join("-")
}
