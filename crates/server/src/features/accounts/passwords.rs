//! Argon2id with its recommended defaults: 19 MiB and two passes.

use std::net::IpAddr;

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tabiya_store::UserId;
use tokio::time::Instant;

use crate::Result;
use crate::app::App;
use crate::platform::limits::Party;
use crate::platform::scheduler::Work;
use crate::protocol::Problem;

/// Blocks for some tens of milliseconds.
pub fn hash(password: &str) -> Result<String> {
    if !(8..=128).contains(&password.chars().count()) {
        return Err(Problem::invalid("A password is 8 to 128 characters long."));
    }
    Ok(Argon2::default()
        .hash_password(password.as_bytes())
        .map_err(Problem::unavailable)?
        .to_string())
}

pub async fn hash_in_turn(app: &App, who: impl Into<Party>, password: String) -> Result<String> {
    app.scheduler.run(Work::Password, who, move |_| hash(&password)).await?
}

pub async fn verify(app: &App, address: IpAddr, user: UserId, password: String) -> Result<bool> {
    app.rates.passwords.check(&address)?;
    let Some(hash) = app.store.password_hash(user).await? else { return Ok(false) };
    app.guesses.count(user, address, Instant::now())?;
    let check =
        move |_: &_| Argon2::default().verify_password(password.as_bytes(), hash.as_str()).is_ok();
    let right = app.scheduler.run(Work::Password, Party::Address(address), check).await?;
    if right {
        app.guesses.forgive(user, Some(address));
    }
    Ok(right)
}
