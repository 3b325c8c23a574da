//! Opening a database, and the connections to it.

mod location;
mod migrations;
pub(crate) mod text;

use std::fs::File;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{Any, AnyPool, ConnectOptions, Executor, Transaction};

pub use self::location::Location;
use crate::Result;
use crate::games::Journal;

const READERS: u32 = 4;
const READER_SETUP: &str = "PRAGMA query_only = ON";
/// Full sync makes a commit survive a power cut, not only a killed process. A checkpoint holds up every game while
/// it syncs scattered pages, so they come four times as often as SQLite's default and are that much shorter.
const WRITER_SETUP: &str = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
    PRAGMA wal_autocheckpoint = 250; PRAGMA journal_size_limit = 16000000; PRAGMA cache_size = -32000";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Owns the live games, so there may be only one.
    Server,
    /// A short job, which may run beside a server.
    Tool,
}

/// A handle to the database, cheap to clone.
#[derive(Clone)]
pub struct Store {
    pub(crate) readers: AnyPool,
    /// One connection, so that writers queue here in order instead of polling SQLite's lock.
    pub(crate) writer: AnyPool,
    pub(crate) journal: Journal,
    lock: Option<Arc<File>>,
}

impl Store {
    /// Creates the database if need be, and brings it up to date.
    pub async fn open(location: &Location, access: Access) -> Result<Self> {
        sqlx::any::install_default_drivers();
        location.create()?;
        let lock = (access == Access::Server).then(|| location.lock()).transpose()?.map(Arc::new);
        let options = location.url().parse::<AnyConnectOptions>()?.disable_statement_logging();
        migrations::check(&options, location).await?;
        let writer = pool(1, WRITER_SETUP).idle_timeout(None).connect_with(options.clone()).await?;
        writer.execute("PRAGMA journal_mode = WAL").await?;
        migrations::apply(&writer).await?;
        let readers = pool(READERS, READER_SETUP)
            .idle_timeout(Duration::from_secs(60))
            .connect_lazy_with(options);
        Ok(Self { readers, journal: Journal::start(writer.clone()), writer, lock })
    }

    /// Waits for writes under way, folds the log into the database file and lets another server in.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        if let Some(lock) = &self.lock {
            // The lock goes with the process in any case.
            let _ = lock.unlock();
        }
    }

    /// Starts a write transaction. Until it ends, use nothing else that writes: there is one connection for that.
    pub(crate) async fn begin(&self) -> Result<Transaction<'static, Any>> {
        begin(&self.writer).await
    }
}

/// Takes the write lock at once; a transaction that reads first could not wait for it later.
pub(crate) async fn begin(writer: &AnyPool) -> Result<Transaction<'static, Any>> {
    Ok(writer.begin_with("BEGIN IMMEDIATE").await?)
}

fn pool(connections: u32, setup: &'static str) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .max_lifetime(None)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(setup).await.map(drop) })
        })
}

/// Milliseconds since 1970, as every time is stored.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64)
}
