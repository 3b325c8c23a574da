//! Saving the data of a server whose SQLite file has been taken from it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use sqlx::Executor;

use super::snapshot::Snapshot;
use super::{BackupError, Result, write_backup};
use crate::database::file::{LOG, RESCUED, beside};
use crate::database::watch::{Loss, Watch};
use crate::{Location, Store, now};

/// Closes a store that [is lost](Store::is_lost), and writes all that it had committed to a backup.
///
/// None if it is not lost, or has been rescued already.
pub async fn rescue(store: &Store) -> Option<Result<PathBuf>> {
    let watch = store.watch.as_ref()?;
    let loss = watch.loss()?;
    // Held to the end, so that closing the store waits.
    let mut held = watch.connection.lock().await;
    let mut connection = held.take()?;
    store.readers.close().await;
    store.writer.close().await;
    let saved = match loss {
        Loss::Overwritten => {
            // Closing it would fold our log into what the file holds now.
            std::mem::forget(connection);
            Err(BackupError::Overwritten(watch.path.clone()))
        }
        Loss::Unlinked => {
            // A file that was only moved is then whole without its log.
            drop(connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").await);
            let place = Location::Sqlite(watch.path.clone());
            let save = async |source: &mut Snapshot| save(source, &watch.path).await;
            Snapshot::through(connection, &place, save).await
        }
    };
    put_log_aside(watch);
    Some(saved)
}

/// Where the next start finds it or, if that disk has gone, among the temporary files.
async fn save(source: &mut Snapshot, database: &Path) -> Result<PathBuf> {
    let (file, dated) = (beside(database, RESCUED), format!("tabiya-{}{RESCUED}", now()));
    // An earlier rescue makes way, or the next start would name older data.
    let _ = fs::rename(&file, database.with_file_name(&dated));
    if write_backup(source, &file).await.is_ok() {
        return Ok(file);
    }
    let file = env::temp_dir().join(dated);
    write_backup(source, &file).await.map(|_| file)
}

/// The next start would play our log into whichever file has the database's name.
fn put_log_aside(watch: &Watch) {
    if watch.owns_log() {
        let log = beside(&watch.path, LOG);
        let _ = match fs::metadata(&log) {
            Ok(file) if file.len() == 0 => fs::remove_file(log),
            _ => fs::rename(&log, beside(&log, ".old")),
        };
        let _ = fs::remove_file(beside(&watch.path, "-shm"));
    }
}
