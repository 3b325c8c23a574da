//! Guests, accounts, sessions and API tokens.

mod admin;
mod departure;
mod guesses;
mod login;
mod names;
mod operator;
mod passwords;
pub mod resets;
mod routes;
pub mod tokens;
mod values;

use std::net::IpAddr;

use tabiya_store::{Error, NewUser, User};

pub use self::departure::expire;
pub use self::guesses::Guesses;
pub use self::login::{Caller, Login};
pub use self::names::COMPUTER;
pub use self::operator::Operator;
pub use self::routes::routes;
use crate::app::App;
use crate::platform::cluster::News;
use crate::platform::{connections, random};
use crate::protocol::{Credentials, PasswordChange, Problem};
use crate::{Result, games};

pub async fn named(app: &App, name: &str) -> Result<User> {
    app.store
        .user_named(name)
        .await?
        .ok_or_else(|| Problem::not_found("There is no player of that name."))
}

async fn add_guest(app: &App, address: IpAddr) -> Result<User> {
    if !app.settings().guests {
        return Err(Problem::forbidden("Playing as a guest is switched off here. Please sign in."));
    }
    app.rates.new_users.check(&address)?;
    let (id, name) = (random::user_id()?, names::for_guest()?);
    Ok(app
        .store
        .add_user(NewUser { id, name: &name, password_hash: None, guest: true, admin: false })
        .await?)
}

/// A guest who signs up stays the same user, with the same games.
async fn sign_up(
    app: &App,
    caller: &Caller,
    Credentials { name, password }: Credentials,
) -> Result<User> {
    if !app.settings().registration {
        return Err(Problem::forbidden(
            "Registration is closed here. Please ask the administrator for an account.",
        ));
    }
    names::check(&name)?;
    app.rates.new_users.check(&caller.address)?;
    let hash = passwords::hash_in_turn(app, caller.party(), password).await?;
    let user = match caller.guest() {
        Some(guest) => app.store.register_guest(guest.id, &name, &hash).await,
        None => {
            let id = random::user_id()?;
            app.store
                .add_user(NewUser {
                    id,
                    name: &name,
                    password_hash: Some(&hash),
                    guest: false,
                    admin: false,
                })
                .await
        }
    };
    let user = user.map_err(explain_taken_name)?;
    app.publish(|| News::Renamed(user.id));
    games::refresh_players(app, user.id).await;
    Ok(user)
}

fn explain_taken_name(error: Error) -> Problem {
    if matches!(error, Error::Conflict) {
        Problem::conflict("That name is taken.")
    } else {
        error.into()
    }
}

async fn sign_in(
    app: &App,
    address: IpAddr,
    Credentials { name, password }: Credentials,
) -> Result<User> {
    let wrong = || Problem::unauthorized("The name or the password is wrong.");
    // Names are public, so there is no point in hiding by its timing that one is unknown.
    let user = app.store.user_named(name.trim()).await?.ok_or_else(wrong)?;
    match passwords::verify(app, address, user.id, password).await? {
        false => Err(wrong()),
        true if user.suspended => Err(Problem::forbidden("This account is suspended.")),
        true => Ok(user),
    }
}

async fn confirm_password(app: &App, address: IpAddr, user: &User, password: String) -> Result<()> {
    let right = passwords::verify(app, address, user.id, password).await?;
    if right { Ok(()) } else { Err(Problem::forbidden("That is not your password.")) }
}

async fn change_password(
    app: &App,
    address: IpAddr,
    login: &Login,
    change: PasswordChange,
) -> Result<()> {
    confirm_password(app, address, &login.user, change.current).await?;
    let hash = passwords::hash_in_turn(app, login.user.id, change.new).await?;
    app.store.set_password(login.user.id, &hash, Some(&login.token_hash)).await?;
    connections::cut(app, login.user.id, |token| token != login.token_hash);
    Ok(())
}
