//! A database in a file, for one server.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sqlx::Executor;
use sqlx::any::AnyPoolOptions;

use super::file::{self, beside, unwritable};
use super::watch::Watch;
use super::{Access, Location, Store, begin, migrations, pool};
use crate::games::{self, Journal, Role};
use crate::{Error, Result};

const READERS: u32 = 4;
const READER_SETUP: &str = "PRAGMA query_only = ON";
/// Full sync makes a commit survive a power cut, not only a killed process. A checkpoint holds up every game while
/// it syncs scattered pages, so they come somewhat more often than SQLite's default and are that much shorter.
/// What is deleted is overwritten, or a deleted account's name and password hash would stay in the file.
const WRITER_SETUP: &str = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
    PRAGMA wal_autocheckpoint = 700; PRAGMA journal_size_limit = 16000000; PRAGMA cache_size = -8000";

pub(super) async fn open(location: &Location, path: &Path, access: Access) -> Result<Store> {
    file::create_if_missing(path).await?;
    let lock = (access == Access::Server).then(|| lock(path)).transpose()?.map(Arc::new);
    // Before the pool, because even switching the log on writes to the file.
    file::check(location, path, access).await?;
    let watch = match access {
        Access::Server => Some(Arc::new(Watch::start(location, path).await?)),
        Access::Tool => None,
    };
    // One connection, so that writers queue here in order instead of polling SQLite's lock.
    let writer = watched_pool(1, WRITER_SETUP, &watch).idle_timeout(None);
    let writer =
        refusing_after_loss(writer, watch.clone()).connect_with(location.options()?).await?;
    writer.execute("PRAGMA journal_mode = WAL").await?;
    let mut transaction = begin(&writer).await?;
    migrations::apply_those(&mut transaction, |_| true).await?;
    let role = match access {
        Access::Server => {
            games::recover(&mut transaction).await?;
            Role::Alone(Mutex::default())
        }
        Access::Tool => Role::Tool,
    };
    transaction.commit().await?;
    let readers = watched_pool(READERS, READER_SETUP, &watch)
        .idle_timeout(Duration::from_secs(60))
        .connect_lazy_with(location.options()?);
    Ok(Store { readers, journal: Journal::start(writer.clone(), role)?, writer, lock, watch })
}

fn is_lost(watch: &Option<Arc<Watch>>) -> bool {
    watch.as_ref().is_some_and(|watch| watch.loss().is_some())
}

/// A new connection would pair our log with whatever file has the name by now.
fn watched_pool(size: u32, setup: &'static str, watch: &Option<Arc<Watch>>) -> AnyPoolOptions {
    let watch = watch.clone();
    pool(size, setup).after_connect(move |connection, _| {
        let is_lost = is_lost(&watch);
        Box::pin(async move {
            if is_lost {
                return Err(io::Error::other("the database's file is lost").into());
            }
            connection.execute(setup).await.map(drop)
        })
    })
}

/// Every write looks first, and fails if nobody would ever find it.
fn refusing_after_loss(writer: AnyPoolOptions, watch: Option<Arc<Watch>>) -> AnyPoolOptions {
    writer.before_acquire(move |connection, _| {
        let is_lost = is_lost(&watch);
        Box::pin(async move {
            if is_lost {
                connection.execute(READER_SETUP).await?;
            }
            Ok(true)
        })
    })
}

/// Keeps other servers off a file. The system releases it when the process dies, however it dies.
pub(crate) struct Lock(File);

impl Lock {
    pub(crate) fn release(&self) {
        let _ = self.0.unlock();
    }
}

impl Drop for Lock {
    /// Closing alone would leave it held by a process that is being started just now.
    fn drop(&mut self) {
        self.release();
    }
}

pub(crate) fn lock(database: &Path) -> Result<Lock> {
    let path = beside(&database.canonicalize().map_err(unwritable(database))?, ".lock");
    let file = open_private(&path)?;
    match file.try_lock() {
        Ok(()) => Ok(Lock(file)),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(database.to_owned())),
        Err(TryLockError::Error(cause)) => Err(Error::Unwritable { path, cause }),
    }
}

fn open_private(path: &Path) -> Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Windows locks no file that is open only for appending.
    options.create(true).read(true).append(true).open(path).map_err(unwritable(path))
}
