//! Ids and secrets that cannot be guessed.

use tabiya_store::{GameId, UserId};

use crate::Result;
use crate::protocol::Problem;

const ALPHABET: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn number() -> Result<u64> {
    getrandom::u64().map_err(|_| problem!(Unavailable, "server-no-random"))
}

/// Letters and digits.
pub fn text(length: usize) -> Result<String> {
    (0..length).map(|_| Ok(char::from(ALPHABET[(number()? % 62) as usize]))).collect()
}

pub fn game_id() -> Result<GameId> {
    text(GameId::LENGTH)?.try_into().map_err(Problem::failed)
}

pub fn user_id() -> Result<UserId> {
    Ok(UserId((number()? >> 1) as i64))
}
