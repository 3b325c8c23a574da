//! Making a SQLite file, and refusing one that has lost a part of itself.

use std::path::{Path, PathBuf};
use std::{fs, io};

use sqlx::{AnyConnection, Connection, Executor};

use super::{Access, Location, migrations};
use crate::error::{SQLITE_CORRUPT, SQLITE_NOTADB, sqlite_code};
use crate::{Error, Result};

/// The ending of the file in which SQLite keeps the newest commits.
pub(crate) const LOG: &str = "-wal";
/// The ending of the backup that a server writes when its database is taken from it.
pub(crate) const RESCUED: &str = ".rescued";
const SMALLEST_PAGE: u64 = 512;

/// The file whose name is the database's and then `ending`.
pub(crate) fn beside(database: &Path, ending: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

pub(super) fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |cause| Error::Unwritable { path: path.to_owned(), cause }
}

fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// A new file takes its name only once it is a database, so an empty one is always a damaged one.
pub(super) async fn create_if_missing(path: &Path) -> Result<()> {
    let (log, rescued) = (beside(path, LOG), beside(path, RESCUED));
    // Asked first, because a program that starts beside us makes the database and then its log.
    let has_log = length(&log) > 0;
    if path.is_file() {
        return Ok(());
    } else if path.is_dir() {
        return Err(unwritable(path)(io::ErrorKind::IsADirectory.into()));
    } else if rescued.exists() {
        return Err(Error::Rescued(rescued.display().to_string()));
    } else if has_log {
        return Err(Error::Orphaned(log));
    }
    let partial = partial(path)?;
    let options = Location::Sqlite(partial.to_path_buf()).options()?;
    let mut connection = AnyConnection::connect_with(&options).await?;
    connection.execute("PRAGMA journal_mode = WAL").await?;
    connection.close().await?;
    match partial.persist_noclobber(path) {
        Err(failure) if !path.is_file() => Err(unwritable(path)(failure.error)),
        _ => Ok(()),
    }
}

/// An empty file beside `path`, for its owner's eyes only, since it will hold password hashes.
pub(crate) fn partial(path: &Path) -> Result<tempfile::TempPath> {
    let folder = folder_of(path);
    let made = fs::create_dir_all(folder).and_then(|()| {
        tempfile::Builder::new().prefix("tabiya-").suffix(".partial").tempfile_in(folder)
    });
    Ok(made.map_err(unwritable(folder))?.into_temp_path())
}

/// Refuses a file that is damaged or not ours to change, and writes nothing.
pub(super) async fn check(location: &Location, path: &Path, access: Access) -> Result<()> {
    let damaged = |fault: &str| Error::Damaged { path: path.into(), fault: fault.into() };
    // SQLite would take it for a new database, and delete its log.
    if let bytes @ ..SMALLEST_PAGE = length(path) {
        return Err(damaged(&format!("it has only {bytes} bytes")));
    }
    let has_log = length(&beside(&path.canonicalize().map_err(unwritable(path))?, LOG)) > 0;
    let mut options = location.options()?;
    // On closing, a connection that may write would fold the log into the damaged file.
    options.database_url.set_query(has_log.then_some("mode=ro"));
    let mut connection = AnyConnection::connect_with(&options).await?;
    let verdict = async {
        migrations::check(&mut connection, location).await?;
        let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let expected: i64 = sqlx::query_scalar(sql).fetch_one(&mut connection).await?;
        // A tool may be running beside a server, which is writing.
        if access == Access::Tool || length(path) >= expected as u64 {
            return Ok(true);
        }
        // After a crash the last pages may be in the log alone.
        let read_through = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)");
        Ok(has_log && read_through.fetch_one(&mut connection).await? == "ok")
    };
    let verdict = verdict.await;
    connection.close().await?;
    match verdict {
        Ok(true) => Ok(()),
        Ok(false) => Err(damaged("its end is missing")),
        Err(Error::Sql(cause)) => Err(match sqlite_code(&cause) {
            Some(SQLITE_NOTADB) => Error::Foreign(location.to_string()),
            Some(SQLITE_CORRUPT) => damaged("a part of it is missing or overwritten"),
            _ => Error::Sql(cause),
        }),
        Err(error) => Err(error),
    }
}
