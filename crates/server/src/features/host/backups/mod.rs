//! Backups beside the database: one a day, and those that the administrator makes, brings and restores.

mod folder;
mod restore;
mod routes;

use std::future;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use chrono::Local;
use tabiya_store::backup::{self, BackupError};
use tabiya_store::{Error, Location};
use tokio::sync::{Notify, OwnedMutexGuard};
use tokio::time::sleep;

use self::folder::{BackupKind, Folder};
pub use self::restore::{Restored, finish_restore, restore_is_ready};
pub use self::routes::routes;
use super::{Host, Hosting, beside};
use crate::platform::{Party, Work};
use crate::protocol::{Problem, Text};
use crate::{Result, lock};

/// Of each kind but the daily ones.
const KEPT: usize = 5;
/// A laptop may be open for one lesson only, so no hour of the night will do.
const LOOK_AGAIN: Duration = Duration::from_secs(60);
const AFTER_FAILURE: Duration = Duration::from_secs(1800);

pub struct Backups {
    database: PathBuf,
    folder: Folder,
    daily: usize,
    /// One copy is made at a time.
    turn: Arc<tokio::sync::Mutex<()>>,
    /// A restore that waits for the server to stop keeps its turn.
    restoring: Mutex<Option<OwnedMutexGuard<()>>>,
    stop: Notify,
    restored: Option<Restored>,
    /// Why the last daily backup was not made.
    failure: Mutex<Option<Text>>,
}

impl Backups {
    pub fn new(database: &Path, hosting: &Hosting) -> Self {
        let folder = Folder(beside(database, "backups"));
        folder.sweep();
        // A restore must replace the file, and not a link to it.
        let target = database.canonicalize().ok().filter(|_| database.is_symlink());
        let database = target.unwrap_or(database.into());
        restore::discard(&database);
        Self {
            database,
            folder,
            daily: hosting.daily_backups,
            turn: Arc::default(),
            restoring: Mutex::default(),
            stop: Notify::new(),
            restored: hosting.restored.clone(),
            failure: Mutex::default(),
        }
    }
}

fn of(host: &Host) -> Result<&Backups> {
    host.backups.as_deref().ok_or_else(|| problem!(Conflict, "backup-no-folder"))
}

/// Makes a backup on each day on which the server runs. It never returns.
pub async fn keep(host: &Host) {
    while host.backups.as_ref().is_some_and(|backups| backups.daily > 0) {
        sleep(LOOK_AGAIN).await;
        if let Err(problem) = make_todays(host).await {
            tracing::error!("no daily backup was made: {problem}");
            sleep(AFTER_FAILURE).await;
        }
    }
    future::pending().await
}

async fn make_todays(host: &Host) -> Result<()> {
    let backups = of(host)?;
    if backups.folder.has_daily_of(Local::now().naive_local()) || host.store.is_lost() {
        return Ok(());
    }
    let made = make(host, BackupKind::Daily, backups.daily).await;
    *lock(&backups.failure) = made.as_ref().err().map(|problem| problem.message.clone());
    made.map(drop)
}

/// Returns its name. Old ones go only once the new one is whole.
async fn make(host: &Host, kind: BackupKind, kept: usize) -> Result<String> {
    let backups = of(host)?;
    let _turn = backups.turn.lock().await;
    let name = kind.name_at(Local::now().naive_local());
    let (database, file) =
        (Location::Sqlite(backups.database.clone()), backups.folder.0.join(&name));
    apart(host, async move || backup::back_up(&database, &file).await.map_err(failed)).await?;
    backups.folder.prune(kind, &name, kept);
    Ok(name)
}

/// A copy hashes every row, which is too much work for the threads that relay moves.
async fn apart<T: Send + 'static>(
    host: &Host,
    job: impl AsyncFnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let nobody = Party::Address(Ipv4Addr::UNSPECIFIED.into());
    let run = move |_: &_| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.map_err(Problem::failed)?.block_on(job())
    };
    host.scheduler.run(Work::ShortJob, nobody, run).await?
}

fn failed(cause: impl ToString) -> Problem {
    problem!(Unavailable, "backup-failed", detail = cause.to_string())
}

/// For a failure in reading a backup.
fn refused(error: BackupError) -> Problem {
    match error {
        BackupError::Store(Error::Newer(_)) => problem!(Invalid, "backup-newer"),
        BackupError::NoManifest(_) | BackupError::NoDatabase(_) => {
            problem!(Invalid, "backup-other-file")
        }
        BackupError::Damaged { .. } | BackupError::Unopened { .. } => {
            problem!(Invalid, "backup-damaged")
        }
        other => failed(other),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tabiya_store::{Access, Store};

    use super::*;
    use crate::platform::Platform;

    #[tokio::test]
    async fn a_day_gets_one_whole_backup_and_a_failure_is_shown_until_then() {
        let data = tempfile::tempdir().unwrap();
        let location = Location::in_folder(data.path());
        let store = Store::open(&location, Access::Server).await.unwrap();
        let (platform, address) = (Platform::new(store).await.unwrap(), ([127, 0, 0, 1], 0).into());
        let hosting = Hosting { daily_backups: 7, ..Hosting::default() };
        let host = Host::new(platform, address, &location, &hosting).unwrap();
        let Backups { folder, failure, .. } = of(&host).unwrap();

        fs::write(&folder.0, "a file in the folder's place").unwrap();
        assert!(make_todays(&host).await.is_err() && lock(failure).is_some());
        fs::remove_file(&folder.0).unwrap();
        let before = Local::now().date_naive();
        for _ in 0..3 {
            make_todays(&host).await.unwrap();
        }
        let (files, days) = (folder.list(), (Local::now().date_naive() - before).num_days() + 1);
        assert!(files.len() as i64 <= days && lock(failure).is_none());
        backup::check(&folder.0.join(&files[0].name)).await.unwrap();
    }
}
