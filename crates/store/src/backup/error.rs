//! Why a copy was not made. Unless the reason says otherwise, its source and its target are as they were.

use std::io;
use std::path::PathBuf;

use crate::{Error, Location};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("cannot open {}: {cause}", path.display())]
    Unopened { path: PathBuf, cause: io::Error },
    #[error("{} is a folder; name a file", .0.display())]
    Folder(PathBuf),
    #[error("cannot read {place}: {}", plainly(cause))]
    Unreadable { place: Location, cause: sqlx::Error },
    #[error("{0} holds no Tabiya database")]
    NoDatabase(Location),
    #[error("{0} is not a backup; if it is a Tabiya database, `tabiya transfer` copies it")]
    NoManifest(Location),
    #[error("{place} is damaged, or is not a backup: {fault}")]
    Damaged { place: Location, fault: String },
    #[error("{0} is in use; stop its servers first, or what they write would stay behind")]
    Served(Location),
    #[error("{} already exists, and is never overwritten; move it away, or name another place", .0.display())]
    Exists(PathBuf),
    #[error("{0} already has tables, and is never overwritten; name an empty database")]
    Occupied(Location),
    #[error("cannot write to {place}: {}", plainly(cause))]
    Unwritable { place: Location, cause: sqlx::Error },
    #[error("cannot write the table `{table}`, so nothing was kept: {}", plainly(cause))]
    Rejected { table: String, cause: sqlx::Error },
    #[error("the copy of the table `{table}` differs from the original, so nothing was kept")]
    Differs { table: String },
    #[error(
        "the copy is whole, but {place} could not be marked as moved, so see that no server uses it again: {}",
        plainly(cause)
    )]
    Unmarked { place: Location, cause: sqlx::Error },
    #[error("{0} has not been transferred")]
    NotMoved(Location),
    #[error("{} was written over, which leaves nothing to read", .0.display())]
    Overwritten(PathBuf),
    #[error(transparent)]
    Store(#[from] Error),
}

impl BackupError {
    /// A backup was read back when it was written, so whatever SQLite cannot read now has changed since.
    pub(super) fn in_backup(self) -> Self {
        match self {
            Self::Unreadable { place, cause } => Self::Damaged { place, fault: plainly(&cause) },
            other => other,
        }
    }
}

/// The database's own words, without the driver's around them.
pub(super) fn plainly(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |said| said.message().to_owned())
}
