//! Signing in and out, and a user's own settings.

use axum::extract::State;
use axum::http::StatusCode;
use axum::middleware::from_fn;
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post, put};
use axum::{Json, Router};
use axum_extra::extract::CookieJar;
use tabiya_store::{User, UserId};

use super::{Caller, admin, departure, login, tokens, values};
use crate::Result;
use crate::app::App;
use crate::platform::http::{
    Account, Body, DONE, Path, Player, SessionCookie, Visitor, run_to_end,
};
use crate::protocol::{
    ApiToken, Belongings, Credentials, Me, NewApiToken, Password, PasswordChange,
    PreferencesChange, Session, SignIn, SignInAnswer, TokenRequest,
};

pub fn routes() -> Router<App> {
    Router::new()
        .route(
            "/session",
            get(async |State(app): State<App>, Visitor(user): Visitor| Json(session(&app, user))),
        )
        .route("/guest", post(guest))
        .route("/sign-up", post(sign_up))
        .route("/sign-in", post(sign_in))
        .route("/sign-out", post(sign_out))
        .route("/me/belongings", get(belongings))
        .route("/me/sign-out-everywhere", post(sign_out_everywhere))
        .route("/me/password", post(change_password))
        .route("/me/delete", post(delete_account))
        .route("/me/preferences", put(change_preferences))
        .route("/me/tokens", get(list_tokens).post(create_token))
        .route("/me/tokens/{id}", delete(delete_token))
        .merge(values::routes())
        .merge(admin::routes())
        .route_layer(from_fn(run_to_end))
}

fn session(app: &App, user: Option<User>) -> Session {
    let me = |User { id, name, guest, admin, preferences, .. }| Me {
        id: id.0.to_string(),
        name,
        guest,
        admin,
        preferences,
    };
    Session { user: user.map(me), settings: app.settings(), lan_url: app.lan_url.clone() }
}

/// Replaces the caller's session, so that a secret from before signing in is worth nothing after it.
async fn begin_session(
    app: &App,
    caller: &Caller,
    cookie: SessionCookie,
    user: UserId,
) -> Result<CookieJar> {
    let secret = login::issue(&app.store, user, None).await?;
    end_session(app, caller).await?;
    Ok(cookie.set(secret))
}

async fn end_session(app: &App, caller: &Caller) -> Result<()> {
    match &caller.login {
        Some(login) if !login.is_api_token => login.end(app).await,
        _ => Ok(()),
    }
}

async fn guest(State(app): State<App>, caller: Caller, cookie: SessionCookie) -> Result<Response> {
    if let Some(login) = caller.login {
        return Ok(Json(session(&app, Some(login.user))).into_response());
    }
    let user = super::add_guest(&app, caller.address).await?;
    let cookie = begin_session(&app, &caller, cookie, user.id).await?;
    Ok((cookie, Json(session(&app, Some(user)))).into_response())
}

async fn sign_up(
    State(app): State<App>,
    caller: Caller,
    cookie: SessionCookie,
    Body(credentials): Body<Credentials>,
) -> Result<(CookieJar, Json<Session>)> {
    let user = super::sign_up(&app, &caller, credentials).await?;
    let cookie = begin_session(&app, &caller, cookie, user.id).await?;
    Ok((cookie, Json(session(&app, Some(user)))))
}

async fn sign_in(
    State(app): State<App>,
    caller: Caller,
    cookie: SessionCookie,
    Body(SignIn { name, password, take_along }): Body<SignIn>,
) -> Result<(Option<CookieJar>, Json<SignInAnswer>)> {
    let user = super::sign_in(&app, caller.address, Credentials { name, password }).await?;
    if let Some(guest) = caller.guest() {
        // At a shared browser the guest may have been somebody else, so neither answer can be assumed.
        let belongings = app.store.belongings(guest.id).await?;
        match take_along {
            None if belongings != Belongings::default() => {
                return Ok((None, Json(SignInAnswer::Offer(belongings))));
            }
            Some(true) => departure::take_along(&app, guest.id, user.id).await?,
            None | Some(false) => departure::delete(&app, guest).await?,
        }
    }
    let cookie = begin_session(&app, &caller, cookie, user.id).await?;
    Ok((Some(cookie), Json(SignInAnswer::SignedIn(session(&app, Some(user))))))
}

/// A guest has no way back in, and so is deleted.
async fn sign_out(
    State(app): State<App>,
    caller: Caller,
    cookie: SessionCookie,
) -> Result<(CookieJar, StatusCode)> {
    match caller.guest() {
        Some(guest) => departure::delete(&app, guest).await?,
        None => end_session(&app, &caller).await?,
    }
    Ok((cookie.cleared(), DONE))
}

async fn sign_out_everywhere(
    State(app): State<App>,
    Account(asker): Account,
    cookie: SessionCookie,
) -> Result<(CookieJar, StatusCode)> {
    login::end_sessions(&app, asker.user.id).await.map(|()| (cookie.cleared(), DONE))
}

async fn belongings(State(app): State<App>, Player(user): Player) -> Result<Json<Belongings>> {
    Ok(Json(app.store.belongings(user.id).await?))
}

async fn change_password(
    State(app): State<App>,
    Account(login): Account,
    caller: Caller,
    Body(change): Body<PasswordChange>,
) -> Result<StatusCode> {
    super::change_password(&app, caller.address, &login, change).await.map(|()| DONE)
}

async fn delete_account(
    State(app): State<App>,
    Account(login): Account,
    caller: Caller,
    cookie: SessionCookie,
    Body(Password { password }): Body<Password>,
) -> Result<(CookieJar, StatusCode)> {
    super::confirm_password(&app, caller.address, &login.user, password).await?;
    departure::delete(&app, &login.user).await.map(|()| (cookie.cleared(), DONE))
}

async fn change_preferences(
    State(app): State<App>,
    Player(user): Player,
    Body(change): Body<PreferencesChange>,
) -> Result<StatusCode> {
    app.store.change_preferences(user.id, change).await?;
    Ok(DONE)
}

async fn list_tokens(
    State(app): State<App>,
    Account(login): Account,
) -> Result<Json<Vec<ApiToken>>> {
    tokens::list(&app, login.user.id).await.map(Json)
}

async fn create_token(
    State(app): State<App>,
    Account(login): Account,
    Body(request): Body<TokenRequest>,
) -> Result<Json<NewApiToken>> {
    tokens::create(&app.store, login.user.id, &request.label).await.map(Json)
}

async fn delete_token(
    State(app): State<App>,
    Account(login): Account,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    tokens::delete(&app, login.user.id, &id).await.map(|()| DONE)
}
