//! The administrator's routes.

use axum::Json;
use axum::http::StatusCode;
use tabiya_store::User;

use super::{Accounts, add_account, departure, names, passwords};
use crate::Result;
use crate::platform::http::{Admin, Body, DONE, Path, Query, Routes};
use crate::protocol::{
    Credentials, ManagedUser, Password, SiteSettings, SiteSettingsChange, Suspension, TeacherRole,
    UserPage, UserQuery,
};

const PAGE: usize = 50;

pub fn routes() -> Routes<Accounts> {
    Routes::new()
        .put("admin.changeSettings", "/admin/settings", settings)
        .get("admin.users", "/admin/users", users)
        .post("admin.addUser", "/admin/users", add_user)
        .put("admin.setTeacher", "/admin/users/{name}/teacher", set_teacher)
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
    let found = accounts.store.accounts(&prefix, &after, PAGE as u32 + 1, &[]).await?;
    let next = (found.len() > PAGE).then(|| found[PAGE - 1].name.clone());
    let view = |User { name, admin, teacher, suspended, created_at, .. }| ManagedUser {
        name,
        admin,
        teacher,
        suspended,
        created_at,
    };
    Ok(Json(UserPage { users: found.into_iter().take(PAGE).map(view).collect(), next }))
}

async fn add_user(
    accounts: Accounts,
    Admin(admin): Admin,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Result<StatusCode> {
    names::check(&name)?;
    let hash = passwords::hash_in_turn(&accounts, admin.id, password).await?;
    add_account(&accounts.store, &name, Some(&hash), false).await.map(|_| DONE)
}

async fn set_teacher(
    accounts: Accounts,
    _: Admin,
    Path(name): Path<String>,
    Body(TeacherRole { teacher }): Body<TeacherRole>,
) -> Result<StatusCode> {
    let user = managed(&accounts, &name).await?;
    require!(!user.guest, Invalid, "class-teacher-needs-account");
    accounts.store.set_teacher(user.id, teacher).await?;
    Ok(DONE)
}

async fn reset_password(
    accounts: Accounts,
    _: Admin,
    Path(name): Path<String>,
    Body(Password { password }): Body<Password>,
) -> Result<StatusCode> {
    let user = managed(&accounts, &name).await?;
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
    let user = managed(&accounts, &name).await?;
    require!(user.id != admin.id, Invalid, "account-suspends-self");
    if suspended {
        departure::suspend(&accounts, &user).await?;
    } else {
        accounts.store.set_suspended(user.id, false).await?;
    }
    Ok(DONE)
}

/// Pupils are for their teachers to manage.
async fn managed(accounts: &Accounts, name: &str) -> Result<User> {
    accounts.user_named(None, name).await
}
