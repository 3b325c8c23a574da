//! The administrator's routes.

use axum::Json;
use axum::http::StatusCode;
use tabiya_store::User;

use super::{Accounts, departure, passwords};
use crate::Result;
use crate::platform::http::{Admin, Body, DONE, Path, Query, Routes};
use crate::protocol::{
    ManagedUser, Password, SiteSettings, SiteSettingsChange, Suspension, UserPage, UserQuery,
};

const PAGE: usize = 50;

pub fn routes() -> Routes<Accounts> {
    Routes::new()
        .put("admin.changeSettings", "/admin/settings", settings)
        .get("admin.users", "/admin/users", users)
        .post("admin.resetPassword", "/admin/users/{name}/password", reset_password)
        .post("admin.suspend", "/admin/users/{name}/suspension", suspend)
}

async fn settings(
    accounts: Accounts,
    _: Admin,
    Body(change): Body<SiteSettingsChange>,
) -> Result<Json<SiteSettings>> {
    accounts.change_settings(change).await.map(|()| Json(accounts.settings()))
}

async fn users(
    accounts: Accounts,
    _: Admin,
    Query(query): Query<UserQuery>,
) -> Result<Json<UserPage>> {
    let (prefix, after) = (query.prefix.unwrap_or_default(), query.cursor.unwrap_or_default());
    let found = accounts.store.accounts(&prefix, &after, PAGE as u32 + 1).await?;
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
    accounts: Accounts,
    _: Admin,
    Path(name): Path<String>,
    Body(Password { password }): Body<Password>,
) -> Result<StatusCode> {
    let user = accounts.user_named(&name).await?;
    require!(!user.guest, Invalid, "account-guest-has-no-password");
    let hash = passwords::hash_in_turn(&accounts, user.id, password).await?;
    accounts.store.set_password(user.id, &hash, None).await?;
    accounts.connections.revoke(user.id, |_| true);
    accounts.guesses.forgive(user.id, None);
    accounts.store.note_password_reset(user.id).await?;
    Ok(DONE)
}

async fn suspend(
    accounts: Accounts,
    Admin(admin): Admin,
    Path(name): Path<String>,
    Body(Suspension { suspended }): Body<Suspension>,
) -> Result<StatusCode> {
    let user = accounts.user_named(&name).await?;
    require!(user.id != admin.id, Invalid, "account-suspends-self");
    if suspended {
        departure::suspend(&accounts, &user).await?;
    } else {
        accounts.store.set_suspended(user.id, false).await?;
    }
    Ok(DONE)
}
