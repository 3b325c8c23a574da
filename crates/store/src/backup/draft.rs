//! The target of a copy: a database that nobody sees until it is whole. Dropping a draft leaves nothing.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempPath;

use super::catalogue::{self, Table, quoted};
use super::{BackupError, LEDGER, Result, connect};
use crate::database::file::{self, beside, folder_of};
use crate::database::migrations;
use crate::{Error, Location};

/// A file that is thrown away on failure needs no journal on disk.
const BEGIN_SQLITE: &str =
    "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
    PRAGMA cache_size = -32000; BEGIN";
const BEGIN_POSTGRES: &str =
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL synchronous_commit = on;
    SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0";
/// SQLite would play a log that an earlier database has left into the new one.
const SQLITE_FILES: [&str; 3] = ["", "-wal", "-journal"];

pub struct Draft {
    place: Location,
    pub connection: AnyConnection,
    /// Where a SQLite file lies until it takes its name.
    partial: Option<TempPath>,
}

impl Draft {
    pub async fn begin(place: &Location) -> Result<Self> {
        let partial = place.file().map(partial_file).transpose()?;
        let (connection, begin) = match &partial {
            Some(partial) => {
                (connect(&Location::Sqlite(partial.to_path_buf())).await?, BEGIN_SQLITE)
            }
            None => (connect(place).await?, BEGIN_POSTGRES),
        };
        let mut draft = Self { place: place.clone(), connection, partial };
        draft.connection.execute(begin).await.map_err(draft.unwritable())?;
        // This makes only the ledger, and keeps a server that starts now waiting until we are done.
        draft.migrate(|_| false).await?;
        let tables = catalogue::tables(&mut draft.connection).await.map_err(draft.unwritable())?;
        if tables.iter().all(|table| table.name == LEDGER) {
            Ok(draft)
        } else {
            Err(BackupError::Occupied(draft.place))
        }
    }

    pub async fn migrate(&mut self, wanted: impl Fn(&str) -> bool) -> Result<()> {
        Ok(migrations::apply_those(&mut self.connection, wanted).await?)
    }

    /// The tables to fill, in order, without the rows that migrations have put in.
    pub async fn emptied_tables(&mut self) -> Result<Vec<Table>> {
        let mut tables =
            catalogue::tables(&mut self.connection).await.map_err(self.unwritable())?;
        tables.retain(Table::is_copied);
        for table in tables.iter().rev() {
            let delete = AssertSqlSafe(format!("DELETE FROM {}", quoted(&table.name)));
            self.connection.execute(delete).await.map_err(self.unwritable())?;
        }
        Ok(tables)
    }

    pub async fn commit(mut self) -> Result<()> {
        let unwritable = self.unwritable();
        self.connection.execute("COMMIT").await.map_err(&unwritable)?;
        // What is committed stays so.
        let _ = self.connection.close().await;
        let Some((partial, path)) = self.partial.zip(self.place.file()) else { return Ok(()) };
        partial.persist_noclobber(path).map_err(|failure| match failure.error.kind() {
            io::ErrorKind::AlreadyExists => BackupError::Exists(path.into()),
            _ => unwritable_file(path, failure.error),
        })?;
        // The name should outlast a power cut as the contents do, but not every system can sync a folder.
        let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    pub fn unwritable(&self) -> impl Fn(sqlx::Error) -> BackupError + use<> {
        let place = self.place.clone();
        move |cause| BackupError::Unwritable { place: place.clone(), cause }
    }
}

/// Refuses a name that is taken.
fn partial_file(path: &Path) -> Result<TempPath> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(BackupError::Folder(path.into()));
    }
    for suffix in SQLITE_FILES {
        let name = beside(path, suffix);
        if fs::symlink_metadata(&name).is_ok() {
            return Err(BackupError::Exists(name));
        }
    }
    Ok(file::partial(path)?)
}

fn unwritable_file(path: &Path, cause: io::Error) -> BackupError {
    Error::Unwritable { path: path.into(), cause }.into()
}
