//! Argon2id with its recommended defaults: 19 MiB and two passes.

use std::net::IpAddr;

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tabiya_store::{User, UserId};
use tokio::time::Instant;

use super::Accounts;
use crate::Result;
use crate::platform::{Party, Work, codes};
use crate::protocol::Problem;

/// Blocks for some tens of milliseconds.
pub fn hash(password: &str) -> Result<String> {
    require!((8..=128).contains(&password.chars().count()), Invalid, "account-password-form");
    Ok(Argon2::default().hash_password(password.as_bytes()).map_err(Problem::failed)?.to_string())
}

pub async fn hash_in_turn(
    accounts: &Accounts,
    who: impl Into<Party>,
    password: String,
) -> Result<String> {
    accounts.scheduler.run(Work::Password, who, move |_| hash(&password)).await?
}

pub async fn verify(
    accounts: &Accounts,
    address: IpAddr,
    user: UserId,
    password: String,
) -> Result<bool> {
    accounts.rates.passwords.check(&address)?;
    let Some(hash) = accounts.store.password_hash(user).await? else { return Ok(false) };
    accounts.guesses.count(user, address, Instant::now())?;
    let check =
        move |_: &_| Argon2::default().verify_password(password.as_bytes(), hash.as_str()).is_ok();
    let right = accounts.scheduler.run(Work::Password, Party::Address(address), check).await?;
    if right {
        accounts.guesses.forgive(user, Some(address));
    }
    Ok(right)
}

pub async fn owner_of_code(accounts: &Accounts, address: IpAddr, typed: &str) -> Result<User> {
    let wrong = || problem!(Unauthorized, "class-wrong-code");
    let (code, site) = (codes::read(typed).ok_or_else(wrong)?, accounts.site_id);
    accounts.guesses.count_code(address, Instant::now())?;
    let hash = move |_: &_| codes::hash(&code, site);
    let hash = accounts.scheduler.run(Work::Password, Party::Address(address), hash).await??;
    let pupil = accounts.store.pupil_with_code(&hash).await?.ok_or_else(wrong)?;
    accounts.guesses.forgive_code(address);
    Ok(pupil)
}
