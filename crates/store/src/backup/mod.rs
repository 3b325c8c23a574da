//! Backups, restores and moves between databases.
//!
//! All three are one copy. It reads a snapshot, gives an empty database the same migrations, fills every table that the
//! database's own catalogue lists, reads it all back, and only then commits. A backup is such a copy in a SQLite file,
//! with a manifest of counts and checksums.

mod catalogue;
mod draft;
mod error;
mod manifest;
mod rescue;
mod rows;
mod snapshot;

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, Connection};

use self::catalogue::{Kind, Table};
use self::draft::Draft;
pub use self::error::BackupError;
use self::error::plainly;
pub use self::rescue::rescue;
use self::rows::Tally;
use self::snapshot::Snapshot;
use crate::database::file::{LOG, beside};
use crate::database::{moved, postgres, sqlite};
use crate::{Error, Location};

type Result<T, E = BackupError> = std::result::Result<T, E>;

/// Rows in one statement, and so all that is ever in memory.
const BATCH: usize = 200;
/// The same for tables of bytes, whose rows are large.
const BATCH_OF_BYTES: usize = 16;
/// The table of the migrations that a database has had. It is copied like any other.
const LEDGER: &str = "tabiya_migrations";

/// What a copy holds.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Contents {
    tables: BTreeMap<String, Tally>,
    /// Tables and columns that somebody else has added to the database.
    pub left_out: Vec<String>,
}

impl Contents {
    pub fn tables(&self) -> impl Iterator<Item = &str> {
        self.tables.keys().map(String::as_str)
    }

    pub fn all_rows(&self) -> u64 {
        self.tables.values().map(|tally| tally.rows).sum()
    }

    pub fn rows(&self, table: &str) -> u64 {
        self.tables.get(table).map_or(0, |tally| tally.rows)
    }
}

/// Writes a new file, also while servers run. It keeps the database's format, so that an upgrade can be undone with it.
pub async fn back_up(database: &Location, file: &Path) -> Result<Contents> {
    Snapshot::with(database, async |source| write_backup(source, file).await).await
}

async fn write_backup(source: &mut Snapshot, file: &Path) -> Result<Contents> {
    let mut draft = Draft::begin(&Location::Sqlite(file.into())).await?;
    let contents = copy(source, &mut draft).await?;
    manifest::write(&mut draft.connection, &contents).await.map_err(draft.unwritable())?;
    draft.commit().await?;
    Ok(contents)
}

/// Reads a backup through, and compares it with its manifest.
pub async fn check(file: &Path) -> Result<Contents> {
    Snapshot::with(&Location::Sqlite(file.into()), manifest::check)
        .await
        .map_err(BackupError::in_backup)
}

/// Fills an empty database from a backup.
pub async fn restore(file: &Path, database: &Location) -> Result<Contents> {
    let backup = Location::Sqlite(file.into());
    let restored = Snapshot::with(&backup, async |source| {
        manifest::check(source).await?;
        install(source, database).await
    });
    restored.await.map_err(BackupError::in_backup)
}

/// Gives the SQLite file `new` the name of a `database` that nobody uses, after backing that up as `old`.
pub async fn replace(database: &Path, new: &Path, old: &Path) -> Result<()> {
    let (_lock, place) = (sqlite::lock(database)?, Location::Sqlite(database.into()));
    let unwritable = |path: &Path, cause| Error::Unwritable { path: path.into(), cause };
    // Damage is the very reason for a restore. What cannot be read is kept as it is.
    if back_up(&place, old).await.is_err() {
        let kept = old.with_extension("damaged");
        fs::copy(database, &kept).map_err(|cause| unwritable(&kept, cause))?;
    }
    // The last connection to close removes the log.
    if beside(database, LOG).exists() {
        return Err(BackupError::Served(place));
    }
    Ok(fs::rename(new, database).map_err(|cause| unwritable(database, cause))?)
}

/// Fills an empty database from one that no server uses, since what it wrote meanwhile would stay behind.
///
/// The old database keeps its data, but is refused from then on.
pub async fn transfer(from: &Location, to: &Location) -> Result<Contents> {
    Snapshot::with(from, async |source| {
        source.keep_servers_out().await?;
        let contents = install(source, to).await?;
        if !source.has(manifest::TABLE) {
            let url = match to.file() {
                Some(file) => {
                    format!("sqlite:{}", file.canonicalize().unwrap_or(file.into()).display())
                }
                None => to.to_string(),
            };
            let marked = async { moved::mark(source.end().await?, &url).await };
            marked.await.map_err(|cause| BackupError::Unmarked { place: from.clone(), cause })?;
        }
        Ok(contents)
    })
    .await
}

/// Lets a database that was transferred be used again, as it stood then.
pub async fn undo_transfer(old: &Location) -> Result<()> {
    Snapshot::with(old, async |source| {
        if !source.has(moved::TABLE) {
            return Err(BackupError::NotMoved(old.clone()));
        }
        let unmarked = async { moved::unmark(source.end().await?).await };
        unmarked.await.map_err(|cause| BackupError::Unwritable { place: old.clone(), cause })
    })
    .await
}

async fn install(source: &mut Snapshot, place: &Location) -> Result<Contents> {
    let mut draft = Draft::begin(place).await?;
    let contents = copy(source, &mut draft).await?;
    draft.migrate(|_| true).await?;
    draft.commit().await?;
    Ok(contents)
}

async fn copy(source: &mut Snapshot, draft: &mut Draft) -> Result<Contents> {
    let format = source.format().await?;
    draft.migrate(|name| format.iter().any(|applied| applied == name)).await?;
    let tables = draft.emptied_tables().await?;
    source.hold(&tables).await?;
    let mut contents = Contents { left_out: source.beyond(&tables), ..Contents::default() };
    for table in &tables {
        let read = copy_table(table, source, draft).await?;
        let written = Tally::of(table, &mut draft.connection).await.map_err(draft.unwritable())?;
        if written != read {
            return Err(BackupError::Differs { table: table.name.clone() });
        }
        contents.tables.insert(table.name.clone(), read);
    }
    Ok(contents)
}

async fn copy_table(table: &Table, source: &mut Snapshot, draft: &mut Draft) -> Result<Tally> {
    let (mut tally, unreadable) = (Tally::new(table), source.unreadable());
    let has_bytes = table.columns.values().any(|&kind| kind == Kind::Bytes);
    let size = if has_bytes { BATCH_OF_BYTES } else { BATCH };
    let mut batches = rows::read(table, &mut source.connection).try_chunks(size);
    while let Some(batch) = batches.try_next().await.map_err(|stopped| unreadable(stopped.1))? {
        batch.iter().for_each(|row| tally.add(row));
        let written = rows::write(table, batch, &mut draft.connection).await;
        written.map_err(|cause| BackupError::Rejected { table: table.name.clone(), cause })?;
    }
    Ok(tally)
}

async fn connect(place: &Location) -> Result<AnyConnection> {
    let Some(path) = place.file() else {
        let mut connection = postgres::connect(place).await?;
        postgres::check_encoding(&mut connection).await?;
        return Ok(connection);
    };
    let unopened = |cause| BackupError::Unopened { path: path.into(), cause };
    if fs::metadata(path).map_err(unopened)?.is_dir() {
        return Err(BackupError::Folder(path.into()));
    }
    let connected = AnyConnection::connect_with(&place.options()?).await;
    connected.map_err(|cause| unopened(io::Error::other(plainly(&cause))))
}
