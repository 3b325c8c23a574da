//! What can go wrong with the database.

use std::path::PathBuf;

use sqlx::postgres::PgDatabaseError;
use sqlx::sqlite::SqliteError;
use tokio::time::error::Elapsed;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write to {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: std::io::Error },
    #[error("another Tabiya server is already using {}; only PostgreSQL can be shared", .0.display())]
    InUse(PathBuf),
    #[error(
        "this database was written by a newer Tabiya (it has the migration `{0}`), so it was left untouched"
    )]
    Newer(String),
    #[error("{0} is not a Tabiya database, so it was left untouched")]
    Foreign(String),
    #[error(
        "{} is damaged ({fault}), so it was left untouched; move it away, then `tabiya restore` a backup or start afresh",
        path.display()
    )]
    Damaged { path: PathBuf, fault: String },
    #[error(
        "the database is gone, but has left {}; put the database back, or delete this file to start afresh",
        .0.display()
    )]
    Orphaned(PathBuf),
    #[error(
        "the database was lost under a running server, which saved its data; `tabiya restore {0}` puts it back, or delete that file to start afresh"
    )]
    Rescued(String),
    #[error(
        "{from} was transferred to {to}; name that with --database, or run `tabiya transfer --undo` to use the old data again"
    )]
    Moved { from: String, to: String },
    #[error("give the database as sqlite:PATH or as postgres://USER:PASSWORD@HOST:PORT/NAME")]
    UnsupportedUrl,
    #[error("the database's URL cannot be used: {0}")]
    BadUrl(String),
    #[error("cannot connect to {to}: {cause}")]
    NoConnection { to: String, cause: String },
    #[error("the database's encoding is {0}; Tabiya needs one that was created with UTF8")]
    Encoding(String),
    /// A write that fails in this way may have been committed all the same.
    #[error("the database cannot be reached: {0}")]
    Unreachable(String),
    #[error("text cannot hold the character NUL")]
    Nul,
    /// A unique key is taken, or the row that was to change is gone or has changed.
    #[error("somebody else wrote this first")]
    Conflict,
    #[error("this is the last administrator")]
    LastAdmin,
    #[error("the disk is full or cannot be written")]
    Disk,
    #[error("stored data cannot be read: {0}")]
    Corrupt(#[from] serde_json::Error),
    #[error("cannot start a thread: {0}")]
    Thread(std::io::Error),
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
            (sqlx::Error::Io(_) | sqlx::Error::Tls(_) | sqlx::Error::PoolTimedOut, _) => {
                Self::Unreachable(error.to_string())
            }
            _ => match postgres_code(&error) {
                Some("53100") => Self::Disk,
                Some("22021") => Self::Nul,
                // The connection failed, was ended by the database, or leads to a standby that cannot write.
                Some(code)
                    if ["08", "57P", "25P03", "25006"].iter().any(|it| code.starts_with(it)) =>
                {
                    Self::Unreachable(error.to_string())
                }
                _ => Self::Sql(error),
            },
        }
    }
}

impl From<Elapsed> for Error {
    fn from(_: Elapsed) -> Self {
        Self::Unreachable("there was no answer".into())
    }
}

fn postgres_code(error: &sqlx::Error) -> Option<&str> {
    Some(error.as_database_error()?.try_downcast_ref::<PgDatabaseError>()?.code())
}

const SQLITE_READONLY: u8 = 8;
const SQLITE_IOERR: u8 = 10;
pub(crate) const SQLITE_CORRUPT: u8 = 11;
const SQLITE_FULL: u8 = 13;
pub(crate) const SQLITE_NOTADB: u8 = 26;

/// The primary result code, which is the low byte of the extended one.
pub(crate) fn sqlite_code(error: &sqlx::Error) -> Option<u8> {
    let cause = error.as_database_error()?;
    cause.try_downcast_ref::<SqliteError>()?;
    let extended: u32 = cause.code()?.parse().ok()?;
    Some(extended as u8)
}
