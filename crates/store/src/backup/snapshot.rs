//! The source of a copy: a database as it stood at one moment, whatever is written to it meanwhile.

use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::catalogue::{self, Table, quoted};
use super::rows::Tally;
use super::{BackupError, LEDGER, Result, connect};
use crate::database::{migrations, sqlite};
use crate::{Error, Location};

const BEGIN_SQLITE: &str = "PRAGMA query_only = ON; BEGIN";
const END_SQLITE: &str = "COMMIT; PRAGMA query_only = OFF";
/// A large table takes a while, and so does the other side of the copy.
const BEGIN_POSTGRES: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
    SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0";
const OTHER_SESSIONS: &str = "SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL";

pub struct Snapshot {
    pub place: Location,
    pub connection: AnyConnection,
    pub tables: Vec<Table>,
    lock: Option<sqlite::Lock>,
}

impl Snapshot {
    /// Neither makes nor migrates the database.
    pub async fn with<T>(
        place: &Location,
        job: impl AsyncFnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        Self::through(connect(place).await?, place, job).await
    }

    /// Closes `connection` afterwards.
    pub async fn through<T>(
        connection: AnyConnection,
        place: &Location,
        job: impl AsyncFnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut snapshot =
            Self { place: place.clone(), connection, tables: Vec::new(), lock: None };
        let done = match snapshot.begin().await {
            Ok(()) => job(&mut snapshot).await,
            Err(cause) => Err(snapshot.unreadable()(cause)),
        };
        // Only this makes SQLite clear its side files away.
        let _ = snapshot.connection.close().await;
        done
    }

    /// The moment is that of the first read.
    async fn begin(&mut self) -> sqlx::Result<()> {
        let begin = if self.place.file().is_some() { BEGIN_SQLITE } else { BEGIN_POSTGRES };
        self.connection.execute(begin).await?;
        self.tables = catalogue::tables(&mut self.connection).await?;
        Ok(())
    }

    /// Lets the connection write. Servers that were kept out of a file stay out.
    pub async fn end(&mut self) -> sqlx::Result<&mut AnyConnection> {
        let end = if self.place.file().is_some() { END_SQLITE } else { "COMMIT" };
        self.connection.execute(end).await?;
        Ok(&mut self.connection)
    }

    pub async fn keep_servers_out(&mut self) -> Result<()> {
        let served = BackupError::Served(self.place.clone());
        match self.place.file().map(sqlite::lock) {
            Some(Ok(lock)) => self.lock = Some(lock),
            Some(Err(Error::InUse(_))) => return Err(served),
            Some(Err(error)) => return Err(error.into()),
            None if self.is_alone().await.map_err(self.unreadable())? => {}
            None => return Err(served),
        }
        Ok(())
    }

    /// The sessions of a server that has just stopped may take a moment to end.
    async fn is_alone(&mut self) -> sqlx::Result<bool> {
        for _ in 0..20 {
            if self.connection.fetch_optional(OTHER_SESSIONS).await?.is_none() {
                return Ok(true);
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
            self.connection.execute("SELECT pg_stat_clear_snapshot()").await?;
        }
        Ok(false)
    }

    /// Makes migrations wait. PostgreSQL shows a table that one has rewritten as empty to an earlier snapshot.
    pub async fn hold(&mut self, tables: &[Table]) -> Result<()> {
        if self.place.file().is_none() {
            let names: Vec<_> = tables.iter().map(|table| quoted(&table.name)).collect();
            let lock = format!("LOCK TABLE {} IN ACCESS SHARE MODE", names.join(", "));
            self.connection.execute(AssertSqlSafe(lock)).await.map_err(self.unreadable())?;
        }
        Ok(())
    }

    /// The migrations that it has had, if we know them all.
    pub async fn format(&mut self) -> Result<Vec<String>> {
        if !self.has(LEDGER) {
            return Err(BackupError::NoDatabase(self.place.clone()));
        }
        Ok(migrations::applied(&mut self.connection).await?)
    }

    pub fn has(&self, name: &str) -> bool {
        self.tables.iter().any(|table| table.name == name)
    }

    pub async fn tally(&mut self, name: &str) -> Result<Option<Tally>> {
        let Some(table) = self.tables.iter().find(|table| table.name == name) else {
            return Ok(None);
        };
        Tally::of(table, &mut self.connection).await.map(Some).map_err(self.unreadable())
    }

    /// The names of its tables and columns that are not among `ours`.
    pub fn beyond(&self, ours: &[Table]) -> Vec<String> {
        let mut names = Vec::new();
        for table in self.tables.iter().filter(|table| table.is_copied()) {
            let Some(own) = ours.iter().find(|own| own.name == table.name) else {
                names.push(table.name.clone());
                continue;
            };
            let added = table.columns.keys().filter(|&column| !own.columns.contains_key(column));
            names.extend(added.map(|column| format!("{}.{column}", table.name)));
        }
        names
    }

    pub fn unreadable(&self) -> impl Fn(sqlx::Error) -> BackupError + use<> {
        let place = self.place.clone();
        move |cause| BackupError::Unreadable { place: place.clone(), cause }
    }
}
