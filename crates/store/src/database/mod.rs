//! Opening a database, and the connections to it.

#[macro_use]
pub(crate) mod cell;
#[macro_use]
mod query;
#[macro_use]
mod row;

pub(crate) mod bulk;
pub(crate) mod clock;
pub(crate) mod file;
mod location;
pub(crate) mod migrations;
pub(crate) mod moved;
pub(crate) mod postgres;
pub(crate) mod schema;
pub(crate) mod sqlite;
pub(crate) mod watch;

use std::sync::Arc;

use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Executor, Transaction};

pub use self::cell::{Cell, ToCell};
pub use self::clock::now;
pub use self::location::Location;
pub use self::postgres::PostgresUrl;
pub use self::query::Query;
pub use self::row::{FromRow, Row};
use crate::games::Journal;
use crate::{Result, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Runs the live games. A SQLite file has room for only one.
    Server,
    /// A short job, which may run beside a server.
    Tool,
}

/// A handle to the database, cheap to clone.
#[derive(Clone)]
pub struct Store {
    pub readers: AnyPool,
    pub writer: AnyPool,
    pub(crate) journal: Journal,
    lock: Option<Arc<sqlite::Lock>>,
    /// Only a server on SQLite has one.
    pub(crate) watch: Option<Arc<watch::Watch>>,
}

impl Store {
    /// Creates a SQLite file or PostgreSQL's tables if need be, and brings them up to date.
    pub async fn open(location: &Location, access: Access) -> Result<Self> {
        match location {
            Location::Sqlite(path) => sqlite::open(location, path, access).await,
            Location::Postgres(url) => postgres::open(location, url, access).await,
        }
    }

    /// Whether other servers may be using the database, as they may with PostgreSQL.
    pub fn is_shared(&self) -> bool {
        !is_sqlite(&self.writer)
    }

    /// Whether a server's SQLite file has been deleted, moved, replaced or overwritten. Every write then fails.
    pub fn is_lost(&self) -> bool {
        self.watch.as_ref().is_some_and(|watch| watch.loss().is_some())
    }

    /// Waits for writes under way, folds SQLite's log into its file and lets another server in.
    pub async fn close(&self) {
        let pools = async {
            self.readers.close().await;
            self.writer.close().await;
            self.journal.close().await;
        };
        if self.is_shared() {
            // A database that does not answer must not keep the program from ending.
            drop(tokio::time::timeout(crate::games::COMMIT_TIME, pools).await);
        } else {
            pools.await;
        }
        if let Some(watch) = &self.watch {
            watch.close().await;
        }
        if let Some(lock) = &self.lock {
            lock.release();
        }
    }

    /// Starts a write transaction. Until it ends, use nothing else that writes: SQLite has one connection for that.
    pub async fn begin(&self) -> Result<Transaction<'static, Any>> {
        begin(&self.writer).await
    }

    /// A transaction that no other of this user's overlaps, on any server.
    pub async fn begin_for(&self, user: UserId) -> Result<Transaction<'static, Any>> {
        let mut transaction = self.begin().await?;
        lock_users(&mut transaction, &[user]).await?;
        Ok(transaction)
    }
}

/// SQLite takes its write lock at once; a transaction that reads first could not wait for it later.
pub(crate) async fn begin(writer: &AnyPool) -> Result<Transaction<'static, Any>> {
    Ok(writer.begin_with(if is_sqlite(writer) { "BEGIN IMMEDIATE" } else { "BEGIN" }).await?)
}

fn is_sqlite(pool: &AnyPool) -> bool {
    pool.connect_options().database_url.scheme() == "sqlite"
}

pub(crate) fn is_postgres(connection: &AnyConnection) -> bool {
    connection.backend_name() == "PostgreSQL"
}

/// Makes others who lock these users wait until the transaction ends, so that what it reads of them stays true.
pub(crate) async fn lock_users(transaction: &mut AnyConnection, users: &[UserId]) -> Result<()> {
    if is_postgres(transaction) && !users.is_empty() {
        let ids: Vec<_> = users.iter().map(|user| user.0.to_string()).collect();
        // Always in one order, so that no two transactions wait for each other.
        let sql = "SELECT id FROM users WHERE id = ANY (CAST($1 AS BIGINT[])) ORDER BY id FOR NO KEY UPDATE";
        query!(sql, format!("{{{}}}", ids.join(","))).run(transaction).await?;
    }
    Ok(())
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
