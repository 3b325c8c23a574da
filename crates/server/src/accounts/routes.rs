//! Signing in and out, and a user's own settings.

use axum::extract::State;
use axum::http::{HeaderName, StatusCode, header};
use axum::middleware::from_fn;
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post, put};
use axum::{Json, Router};
use tabiya_store::User;

use super::{Caller, Login, admin, login, tokens, values};
use crate::app::App;
use crate::http::{Account, Body, DONE, Path, Player, SESSION_COOKIE, Visitor, run_to_end};
use crate::protocol::{
    ApiToken, Credentials, Me, NewApiToken, Password, PasswordChange, Preferences, Session,
    TokenRequest,
};
use crate::{Result, limits};

pub fn routes() -> Router<App> {
    Router::new()
        .route(
            "/session",
            get(async |State(app): State<App>, Visitor(user): Visitor| session(&app, user)),
        )
        .route("/guest", post(guest))
        .route("/sign-up", post(sign_up))
        .route("/sign-in", post(sign_in))
        .route("/sign-out", post(sign_out))
        .route("/me/sign-out-everywhere", post(sign_out_everywhere))
        .route("/me/password", post(change_password))
        .route("/me/delete", post(delete_account))
        .route("/me/preferences", put(set_preferences))
        .route("/me/tokens", get(list_tokens).post(create_token))
        .route("/me/tokens/{id}", delete(delete_token))
        .merge(values::routes())
        .merge(admin::routes())
        .route_layer(from_fn(run_to_end))
}

fn session(app: &App, user: Option<User>) -> Json<Session> {
    let me = |User { name, guest, admin, preferences, .. }| Me { name, guest, admin, preferences };
    Json(Session { user: user.map(me), settings: app.settings(), lan_url: app.lan_url.clone() })
}

/// A local network has no HTTPS, so `Secure` is added later, where the request came by it.
fn cookie(secret: &str, seconds: u64) -> [(HeaderName, String); 1] {
    [(
        header::SET_COOKIE,
        format!("{SESSION_COOKIE}={secret}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax"),
    )]
}

fn signed_out() -> Response {
    (cookie("", 0), DONE).into_response()
}

/// Replaces the caller's session, so that a secret from before signing in is worth nothing after it.
async fn begin_session(app: &App, caller: &Caller, user: User) -> Result<Response> {
    let secret = login::issue(&app.store, user.id, None).await?;
    end_session(app, caller).await?;
    Ok((cookie(&secret, limits::SESSION_LIFE.as_secs()), session(app, Some(user))).into_response())
}

async fn end_session(app: &App, caller: &Caller) -> Result<()> {
    match &caller.login {
        Some(login) if !login.is_api_token => login.end(app).await,
        _ => Ok(()),
    }
}

async fn guest(State(app): State<App>, caller: Caller) -> Result<Response> {
    match caller.login {
        Some(login) => Ok(session(&app, Some(login.user)).into_response()),
        None => begin_session(&app, &caller, super::add_guest(&app, caller.address).await?).await,
    }
}

async fn sign_up(
    State(app): State<App>,
    caller: Caller,
    Body(credentials): Body<Credentials>,
) -> Result<Response> {
    begin_session(&app, &caller, super::sign_up(&app, &caller, credentials).await?).await
}

async fn sign_in(
    State(app): State<App>,
    caller: Caller,
    Body(credentials): Body<Credentials>,
) -> Result<Response> {
    begin_session(&app, &caller, super::sign_in(&app, caller.address, credentials).await?).await
}

async fn sign_out(State(app): State<App>, caller: Caller) -> Result<Response> {
    end_session(&app, &caller).await.map(|()| signed_out())
}

async fn sign_out_everywhere(State(app): State<App>, asker: Login) -> Result<Response> {
    asker.ensure_session()?;
    login::end_sessions(&app, asker.user.id).await.map(|()| signed_out())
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
    Body(Password { password }): Body<Password>,
) -> Result<Response> {
    super::confirm_password(&app, caller.address, &login.user, password).await?;
    super::delete(&app, &login.user).await.map(|()| signed_out())
}

async fn set_preferences(
    State(app): State<App>,
    Player(user): Player,
    Body(new): Body<Preferences>,
) -> Result<StatusCode> {
    app.store.set_preferences(user.id, new).await?;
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
