//! Guests, accounts, sessions and API tokens.

mod admin;
mod departure;
mod guesses;
pub mod passwords;
mod privacy;
pub mod resets;
mod routes;
pub mod tokens;

use std::net::IpAddr;
use std::sync::Arc;

use tabiya_store::{Error, NewUser, Store, User};

pub use self::departure::expire;
use self::guesses::Guesses;
pub use self::privacy::guard;
pub use self::routes::routes;
use crate::Result;
use crate::games::{Games, PlayerChanged};
pub use crate::platform::names;
use crate::platform::{Caller, Platform, builds_on_platform, codes, random};
use crate::protocol::{Credentials, Problem};

#[derive(Clone)]
pub struct Accounts {
    platform: Platform,
    games: Games,
    pub guesses: Arc<Guesses>,
}

builds_on_platform!(Accounts);

impl Accounts {
    pub fn new(platform: Platform, games: Games) -> Self {
        Self { platform, games, guesses: Arc::default() }
    }
}

async fn add_guest(accounts: &Accounts, address: IpAddr) -> Result<User> {
    require!(accounts.settings().guests, Forbidden, "account-no-guests");
    accounts.rates.new_users.check(&address)?;
    let (id, name) = (random::user_id()?, names::for_guest()?);
    let guest = NewUser { id, name: &name, password_hash: None, guest: true, admin: false };
    Ok(accounts.store.add_user(guest).await?)
}

/// A guest who signs up stays the same user, with the same games.
async fn sign_up(
    accounts: &Accounts,
    caller: &Caller,
    Credentials { name, password }: Credentials,
) -> Result<User> {
    require!(accounts.settings().registration, Forbidden, "account-no-registration");
    names::check(&name)?;
    accounts.rates.new_users.check(&caller.address)?;
    let hash = passwords::hash_in_turn(accounts, caller.party(), password).await?;
    let user = match caller.guest() {
        Some(guest) => {
            let name = free_name(&accounts.store, &name).await?;
            accounts.store.register_guest(guest.id, &name, &hash).await.map_err(taken)?
        }
        None => add_account(&accounts.store, &name, Some(&hash), false).await?,
    };
    accounts.bus.publish(PlayerChanged(user.id)).done().await?;
    Ok(user)
}

pub async fn add_account(
    store: &Store,
    name: &str,
    hash: Option<&str>,
    admin: bool,
) -> Result<User> {
    let name = &free_name(store, name).await?;
    let user = NewUser { id: random::user_id()?, name, password_hash: hash, guest: false, admin };
    store.add_user(user).await.map_err(taken)
}

/// The name as it is kept.
async fn free_name(store: &Store, typed: &str) -> Result<String> {
    let name = names::normal(typed);
    require!(store.is_name_free(&name).await?, Conflict, "account-name-taken");
    Ok(name)
}

fn taken(error: Error) -> Problem {
    match error {
        Error::Conflict => problem!(Conflict, "account-name-taken"),
        other => other.into(),
    }
}

async fn sign_in(
    accounts: &Accounts,
    address: IpAddr,
    Credentials { name, password }: Credentials,
) -> Result<User> {
    let user = match name.trim() {
        "" => passwords::owner_of_code(accounts, address, &password).await?,
        name => {
            let wrong = || problem!(Unauthorized, "account-wrong-credentials");
            // Signing up tells whether a name is taken, so there is no point in hiding that by the timing.
            let user = accounts.store.user_named(name).await?.ok_or_else(wrong)?;
            let password = user.class.and_then(|_| codes::read(&password)).unwrap_or(password);
            let is_right = passwords::verify(accounts, address, user.id, password).await?;
            is_right.then_some(user).ok_or_else(wrong)?
        }
    };
    require!(!user.suspended || user.class.is_none(), Forbidden, "class-archived");
    require!(!user.suspended, Forbidden, "account-suspended");
    Ok(user)
}

async fn confirm_password(
    accounts: &Accounts,
    address: IpAddr,
    user: &User,
    password: String,
) -> Result<()> {
    require!(user.class.is_none(), Forbidden, "class-ask-teacher");
    let right = passwords::verify(accounts, address, user.id, password).await?;
    require!(right, Forbidden, "account-wrong-password");
    Ok(())
}
