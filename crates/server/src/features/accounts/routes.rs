//! Signing in and out, and a user's own settings.

use axum::Json;
use axum::http::StatusCode;
use axum_extra::extract::CookieJar;
use tabiya_store::{User, UserId};

use super::{Accounts, admin, departure, passwords, tokens};
use crate::Result;
use crate::platform::http::{Account, Body, DONE, Player, Routes, SessionCookie, Visitor};
use crate::platform::{Caller, identity};
use crate::protocol::{
    Belongings, Credentials, Me, Password, PasswordChange, PreferencesChange, Session, SignIn,
    SignInAnswer,
};

pub fn routes() -> Routes<Accounts> {
    Routes::new()
        .get("session.view", "/session", view)
        .post("session.becomeGuest", "/guest", guest)
        .post("session.signUp", "/sign-up", sign_up)
        .post("session.signIn", "/sign-in", sign_in)
        .post("session.signOut", "/sign-out", sign_out)
        .post("session.signOutEverywhere", "/me/sign-out-everywhere", sign_out_everywhere)
        .get("me.belongings", "/me/belongings", belongings)
        .post("me.changePassword", "/me/password", change_password)
        .post("me.delete", "/me/delete", delete_account)
        .put("me.changePreferences", "/me/preferences", change_preferences)
        .get("tokens.list", "/me/tokens", tokens::list)
        .post("tokens.create", "/me/tokens", tokens::add)
        .delete("tokens.delete", "/me/tokens/{id}", tokens::delete)
        .merge(admin::routes())
        .run_to_end()
}

async fn view(accounts: Accounts, Visitor(user): Visitor) -> Json<Session> {
    Json(session(&accounts, user))
}

fn session(accounts: &Accounts, user: Option<User>) -> Session {
    let real_names = accounts.roster.real_names(user.as_ref().map(|user| user.id));
    let me = |user: User| Me {
        teacher: user.may_teach() || accounts.roster.is_teacher(user.id),
        id: user.id.0.to_string(),
        name: user.name,
        guest: user.guest,
        admin: user.admin,
        class: user.class,
        class_language: user.class.and_then(|class| accounts.roster.language(class)),
        preferences: user.preferences,
    };
    Session {
        user: user.map(me),
        real_names,
        settings: accounts.settings(),
        lan_url: accounts.lan_url(),
    }
}

/// Replaces the caller's session, so that a secret from before signing in is worth nothing after it.
async fn begin_session(
    accounts: &Accounts,
    caller: &Caller,
    cookie: SessionCookie,
    user: UserId,
) -> Result<CookieJar> {
    let secret = identity::issue(&accounts.store, user, None).await?;
    end_session(accounts, caller).await?;
    Ok(cookie.set(secret))
}

async fn end_session(accounts: &Accounts, caller: &Caller) -> Result<()> {
    match &caller.login {
        Some(login) if !login.is_api_token => {
            tokens::revoke(accounts, login.user.id, &login.token_hash).await
        }
        _ => Ok(()),
    }
}

async fn guest(
    accounts: Accounts,
    caller: Caller,
    cookie: SessionCookie,
) -> Result<(Option<CookieJar>, Json<Session>)> {
    if let Some(login) = caller.login {
        return Ok((None, Json(session(&accounts, Some(login.user)))));
    }
    let user = super::add_guest(&accounts, caller.address).await?;
    let cookie = begin_session(&accounts, &caller, cookie, user.id).await?;
    Ok((Some(cookie), Json(session(&accounts, Some(user)))))
}

async fn sign_up(
    accounts: Accounts,
    caller: Caller,
    cookie: SessionCookie,
    Body(credentials): Body<Credentials>,
) -> Result<(CookieJar, Json<Session>)> {
    let user = super::sign_up(&accounts, &caller, credentials).await?;
    let cookie = begin_session(&accounts, &caller, cookie, user.id).await?;
    Ok((cookie, Json(session(&accounts, Some(user)))))
}

async fn sign_in(
    accounts: Accounts,
    caller: Caller,
    cookie: SessionCookie,
    Body(SignIn { name, password, take_along }): Body<SignIn>,
) -> Result<(Option<CookieJar>, Json<SignInAnswer>)> {
    let user = super::sign_in(&accounts, caller.address, Credentials { name, password }).await?;
    if let Some(guest) = caller.guest() {
        // At a shared browser the guest may have been somebody else, so neither answer can be assumed.
        let belongings = accounts.store.belongings(guest.id).await?;
        match take_along {
            None if belongings != Belongings::default() => {
                return Ok((None, Json(SignInAnswer::Offer(belongings))));
            }
            Some(true) => departure::take_along(&accounts, guest.id, &user).await?,
            None | Some(false) => departure::delete(&accounts, guest).await?,
        }
    }
    let cookie = begin_session(&accounts, &caller, cookie, user.id).await?;
    Ok((Some(cookie), Json(SignInAnswer::SignedIn(session(&accounts, Some(user))))))
}

/// A guest has no way back in, and so is deleted.
async fn sign_out(
    accounts: Accounts,
    caller: Caller,
    cookie: SessionCookie,
) -> Result<(CookieJar, StatusCode)> {
    match caller.guest() {
        Some(guest) => departure::delete(&accounts, guest).await?,
        None => end_session(&accounts, &caller).await?,
    }
    Ok((cookie.cleared(), DONE))
}

async fn sign_out_everywhere(
    accounts: Accounts,
    Account(asker): Account,
    cookie: SessionCookie,
) -> Result<(CookieJar, StatusCode)> {
    let ended = accounts.store.delete_sessions(asker.user.id).await?;
    accounts
        .connections
        .revoke(asker.user.id, |token| ended.iter().any(|session| session == token));
    Ok((cookie.cleared(), DONE))
}

async fn belongings(accounts: Accounts, Player(user): Player) -> Result<Json<Belongings>> {
    Ok(Json(accounts.store.belongings(user.id).await?))
}

async fn change_password(
    accounts: Accounts,
    Account(login): Account,
    caller: Caller,
    Body(change): Body<PasswordChange>,
) -> Result<StatusCode> {
    super::confirm_password(&accounts, caller.address, &login.user, change.current).await?;
    let hash = passwords::hash_in_turn(&accounts, login.user.id, change.new).await?;
    accounts.store.set_password(login.user.id, &hash, Some(&login.token_hash)).await?;
    accounts.connections.revoke(login.user.id, |token| token != login.token_hash);
    Ok(DONE)
}

async fn delete_account(
    accounts: Accounts,
    Account(login): Account,
    caller: Caller,
    cookie: SessionCookie,
    Body(Password { password }): Body<Password>,
) -> Result<(CookieJar, StatusCode)> {
    super::confirm_password(&accounts, caller.address, &login.user, password).await?;
    departure::delete(&accounts, &login.user).await.map(|()| (cookie.cleared(), DONE))
}

async fn change_preferences(
    accounts: Accounts,
    Player(user): Player,
    Body(change): Body<PreferencesChange>,
) -> Result<StatusCode> {
    accounts.store.change_preferences(user.id, change).await?;
    Ok(DONE)
}
