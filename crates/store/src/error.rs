//! What can go wrong with the database.

use std::path::PathBuf;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write to {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: std::io::Error },
    #[error("another Tabiya server is already using {}", .0.display())]
    InUse(PathBuf),
    #[error(
        "this database was written by a newer Tabiya (it has the migration `{0}`), so it was left untouched"
    )]
    Newer(String),
    #[error("{} is not a Tabiya database, so it was left untouched", .0.display())]
    Foreign(PathBuf),
    #[error("only SQLite is supported: give the database as sqlite:PATH")]
    UnsupportedUrl,
    /// A unique key is taken, or the row that was to change is gone or has changed.
    #[error("somebody else wrote this first")]
    Conflict,
    #[error("the disk is full or cannot be written")]
    Disk,
    #[error("stored data cannot be read: {0}")]
    Corrupt(#[from] serde_json::Error),
    #[error("the database is closed")]
    Closed,
    #[error("the database failed: {0}")]
    Sql(sqlx::Error),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match (&error, sqlite_code(&error)) {
            (sqlx::Error::PoolClosed, _) => Self::Closed,
            (sqlx::Error::Database(cause), _)
                if cause.is_unique_violation() || cause.is_foreign_key_violation() =>
            {
                Self::Conflict
            }
            (_, Some(SQLITE_READONLY | SQLITE_IOERR | SQLITE_FULL)) => Self::Disk,
            _ => Self::Sql(error),
        }
    }
}

const SQLITE_READONLY: u8 = 8;
const SQLITE_IOERR: u8 = 10;
const SQLITE_FULL: u8 = 13;
pub(crate) const SQLITE_NOTADB: u8 = 26;

/// The primary result code, which is the low byte of the extended one.
pub(crate) fn sqlite_code(error: &sqlx::Error) -> Option<u8> {
    let extended: u32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended as u8)
}
