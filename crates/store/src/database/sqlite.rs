//! A database in a file, for one server.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sqlx::{AnyConnection, Connection, Executor};

use super::{Access, Location, Store, begin, migrations, pool};
use crate::error::{SQLITE_NOTADB, sqlite_code};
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
    create(path)?;
    let lock = (access == Access::Server).then(|| lock(path)).transpose()?.map(Arc::new);
    // Before the pool, because even switching the log on writes to the file.
    check(location).await.map_err(|error| match error {
        Error::Sql(cause) if sqlite_code(&cause) == Some(SQLITE_NOTADB) => {
            Error::Foreign(location.to_string())
        }
        error => error,
    })?;
    // One connection, so that writers queue here in order instead of polling SQLite's lock.
    let writer = pool(1, WRITER_SETUP).idle_timeout(None).connect_with(location.options()?).await?;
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
    let readers = pool(READERS, READER_SETUP)
        .idle_timeout(Duration::from_secs(60))
        .connect_lazy_with(location.options()?);
    Ok(Store { readers, journal: Journal::start(writer.clone(), role)?, writer, lock })
}

async fn check(location: &Location) -> Result<()> {
    let mut connection = AnyConnection::connect_with(&location.options()?).await?;
    let verdict = migrations::check(&mut connection, location).await;
    connection.close().await?;
    verdict
}

/// Makes the file ourselves, for a plain error and because password hashes are for the owner's eyes only.
pub(crate) fn create(path: &Path) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
    }
    // Closing a second handle would release the locks that SQLite holds in this process.
    if !path.is_file() {
        open_private(path)?;
    }
    Ok(())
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
    let mut path = database.canonicalize().map_err(unwritable(database))?.into_os_string();
    path.push(".lock");
    let file = open_private(path.as_ref())?;
    match file.try_lock() {
        Ok(()) => Ok(Lock(file)),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(database.to_owned())),
        Err(TryLockError::Error(cause)) => Err(Error::Unwritable { path: path.into(), cause }),
    }
}

fn open_private(path: &Path) -> Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map_err(unwritable(path))
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |cause| Error::Unwritable { path: path.to_owned(), cause }
}
