//! The administrator's routes.

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use tabiya_store::User;

use super::{departure, named, passwords};
use crate::Result;
use crate::app::App;
use crate::platform::cluster::News;
use crate::platform::connections;
use crate::platform::http::{Admin, Body, DONE, Path, Query};
use crate::protocol::{
    ManagedUser, Password, Problem, SiteSettings, SiteSettingsChange, Suspension, UserPage,
    UserQuery,
};

const PAGE: usize = 50;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/admin/settings", put(settings))
        .route("/admin/users", get(users))
        .route("/admin/users/{name}/password", post(reset_password))
        .route("/admin/users/{name}/suspension", post(suspend))
}

async fn settings(
    State(app): State<App>,
    _: Admin,
    Body(change): Body<SiteSettingsChange>,
) -> Result<Json<SiteSettings>> {
    app.change_settings(change).await.map(|()| Json(app.settings()))
}

async fn users(
    State(app): State<App>,
    _: Admin,
    Query(query): Query<UserQuery>,
) -> Result<Json<UserPage>> {
    let (prefix, after) = (query.prefix.unwrap_or_default(), query.cursor.unwrap_or_default());
    let found = app.store.accounts(&prefix, &after, PAGE as u32 + 1).await?;
    let next = (found.len() > PAGE).then(|| found[PAGE - 1].name.clone());
    let view = |User { name, admin, suspended, created_at, .. }| ManagedUser {
        name,
        admin,
        suspended,
        created_at,
    };
    Ok(Json(UserPage { users: found.into_iter().take(PAGE).map(view).collect(), next }))
}

async fn reset_password(
    State(app): State<App>,
    _: Admin,
    Path(name): Path<String>,
    Body(Password { password }): Body<Password>,
) -> Result<StatusCode> {
    let user = named(&app, &name).await?;
    if user.guest {
        return Err(Problem::invalid("A guest has no password."));
    }
    let hash = passwords::hash_in_turn(&app, user.id, password).await?;
    app.store.set_password(user.id, &hash, None).await?;
    connections::cut(&app, user.id, |_| true);
    app.guesses.forgive(user.id, None);
    app.publish(|| News::PasswordReset(user.id));
    Ok(DONE)
}

async fn suspend(
    State(app): State<App>,
    Admin(admin): Admin,
    Path(name): Path<String>,
    Body(Suspension { suspended }): Body<Suspension>,
) -> Result<StatusCode> {
    let user = named(&app, &name).await?;
    if user.id == admin.id {
        return Err(Problem::invalid("You cannot suspend yourself."));
    }
    if suspended {
        departure::suspend(&app, &user).await?;
    } else {
        app.store.set_suspended(user.id, false).await?;
    }
    Ok(DONE)
}
