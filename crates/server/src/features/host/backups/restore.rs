//! Putting a backup in the place of the database.
//!
//! A new database is made from it while the server runs on, so a bad file changes nothing. Only then does the server
//! stop, back up what it had, exchange the files and start again.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, future};

use chrono::Local;
use serde::Serialize;
use tabiya_store::{Access, Location, NewUser, Store, backup};
use ts_rs::TS;

use super::folder::BackupKind;
use super::{Host, KEPT, apart, beside, failed, of, refused};
use crate::platform::Login;
use crate::protocol::Text;
use crate::{Result, lock};

#[derive(Clone, Serialize, TS)]
pub struct Restored {
    /// If there is one, the data is as it was.
    failure: Option<Text>,
}

fn staged(database: &Path) -> PathBuf {
    beside(database, "restoring")
}

pub(super) fn discard(database: &Path) {
    for ending in ["restoring", "restoring-wal", "restoring-shm"] {
        let _ = fs::remove_file(beside(database, ending));
    }
}

/// Asks the server to stop once the new database is ready. Returns that database's site id.
pub(super) async fn prepare(host: &Host, file: PathBuf, admin: Login) -> Result<u32> {
    let backups = of(host)?;
    let turn = Arc::clone(&backups.turn).lock_owned().await;
    let password = host.store.password_hash(admin.user.id).await?.unwrap_or_default();
    let new = Location::Sqlite(staged(&backups.database));
    let site = apart(host, async move || {
        backup::restore(&file, &new).await.map_err(refused)?;
        let store = Store::open(&new, Access::Tool).await?;
        let site = let_in(&store, &admin, &password).await.and(store.site_id().await);
        store.close().await;
        Ok(site?)
    });
    let site = site.await.inspect_err(|_| discard(&backups.database))?;
    *lock(&backups.restoring) = Some(turn);
    backups.stop.notify_one();
    Ok(site)
}

/// Whoever restores stays the administrator, with today's password and session. Else the wrong backup could not be undone.
async fn let_in(store: &Store, admin: &Login, password: &str) -> tabiya_store::Result<()> {
    let (id, name) = (admin.user.id, admin.user.name.as_str());
    let user = match (store.user_named(name).await?, store.user(id).await?) {
        (None, Some(guest)) if guest.guest => store.register_guest(id, name, password).await?,
        (Some(user), _) | (None, Some(user)) => user,
        (None, None) => {
            let user = NewUser { id, name, password_hash: None, guest: false, admin: true };
            store.add_user(user).await?
        }
    };
    if store.password_hash(user.id).await?.as_deref() != Some(password) {
        store.set_password(user.id, password, None).await?;
    }
    store.set_admin(user.id, true).await?;
    store.set_suspended(user.id, false).await?;
    store.delete_token(&admin.token_hash).await?;
    store.add_token(user.id, &admin.token_hash, None).await
}

pub async fn restore_is_ready(host: &Host) {
    match &host.backups {
        Some(backups) => backups.stop.notified().await,
        None => future::pending().await,
    }
}

/// For a server that has stopped and closed its database.
pub async fn finish_restore(host: &Host) -> Restored {
    let failure = exchange(host).await.err();
    match &failure {
        Some(problem) => tracing::error!("nothing was restored: {problem}"),
        None => tracing::info!("restored a backup"),
    }
    Restored { failure: failure.map(|problem| problem.message) }
}

async fn exchange(host: &Host) -> Result<()> {
    let backups = of(host)?;
    let name = BackupKind::Replaced.name_at(Local::now().naive_local());
    let (database, old) = (backups.database.clone(), backups.folder.0.join(&name));
    let new = staged(&database);
    apart(host, async move || backup::replace(&database, &new, &old).await.map_err(failed)).await?;
    backups.folder.prune(BackupKind::Replaced, &name, KEPT);
    Ok(())
}
