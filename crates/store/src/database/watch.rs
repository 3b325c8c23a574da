//! Noticing that a server's SQLite file is no longer the one under its name.
//!
//! SQLite goes on writing to a deleted file without a word, and all of that ends with the process.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::file::{LOG, beside, unwritable};
use super::{Location, now};
use crate::{Result, lock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// The file or its log was deleted, moved or replaced. An open connection still reads both.
    Unlinked,
    /// The file itself was written over or cut short.
    Overwritten,
}

pub(crate) struct Watch {
    /// Without links, because SQLite puts its log beside the real file.
    pub path: PathBuf,
    /// Keeps the log in being, and is the way to the data once the name is gone.
    pub connection: tokio::sync::Mutex<Option<AnyConnection>>,
    /// Of the file and of its log.
    identities: [Identity; 2],
    /// With its length at the last look. It stays open, because closing it would release SQLite's locks.
    file: Mutex<Option<(File, u64)>>,
    /// This run's number, and the one that the file has until the log is folded in.
    stamps: [u32; 2],
    loss: OnceLock<Loss>,
}

/// The device and the inode. None where nothing has the name.
type Identity = Option<(u64, u64)>;

/// What the first bytes of a SQLite file say.
struct Header {
    length: u64,
    stamp: u32,
}

impl Watch {
    pub async fn start(location: &Location, path: &Path) -> Result<Self> {
        let path = path.canonicalize().map_err(unwritable(path))?;
        let mut connection = AnyConnection::connect_with(&location.options()?).await?;
        let stamp = now() as u32 & i32::MAX as u32;
        let sql = format!(
            "PRAGMA journal_mode = WAL; PRAGMA user_version = {stamp}; PRAGMA wal_checkpoint"
        );
        connection.execute(AssertSqlSafe(sql)).await?;
        let observe = || {
            let mut file = File::open(&path)?;
            Ok((Header::read(&mut file)?, file.metadata()?.len(), file, identities(&path)?))
        };
        let (header, length, file, identities) = observe().map_err(unwritable(&path))?;
        Ok(Self {
            path,
            connection: Some(connection).into(),
            identities,
            file: Mutex::new(Some((file, length))),
            stamps: [stamp, header.stamp],
            loss: OnceLock::new(),
        })
    }

    /// Looks now. A loss is final, and a disk that does not answer is SQLite's to report.
    pub fn loss(&self) -> Option<Loss> {
        let look = || self.look().ok().flatten().map(|loss| *self.loss.get_or_init(|| loss));
        self.loss.get().copied().or_else(look)
    }

    /// Whether the log under its name is the one that this server wrote.
    pub fn owns_log(&self) -> bool {
        identities(&self.path).is_ok_and(|[_, log]| log == self.identities[1])
    }

    pub async fn close(&self) {
        if let Some(connection) = self.connection.lock().await.take() {
            drop(connection.close().await);
        }
        // Windows lets nobody replace a file that is open.
        *lock(&self.file) = None;
    }

    fn look(&self) -> io::Result<Option<Loss>> {
        let Some((file, earlier)) = &mut *lock(&self.file) else { return Ok(None) };
        let length = file.metadata()?.len();
        let is_whole = match Header::read(file) {
            // A file may shrink by `VACUUM`, and is shorter than it says while it grows.
            Ok(header) => {
                self.stamps.contains(&header.stamp) && length >= header.length.min(*earlier)
            }
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => false,
            Err(error) => return Err(error),
        };
        *earlier = length;
        if !is_whole {
            return Ok(Some(Loss::Overwritten));
        }
        Ok((identities(&self.path)? != self.identities).then_some(Loss::Unlinked))
    }
}

impl Header {
    fn read(file: &mut File) -> io::Result<Self> {
        let mut bytes = [0; 64];
        file.rewind()?;
        file.read_exact(&mut bytes)?;
        let word = |at: usize| u32::from_be_bytes(std::array::from_fn(|index| bytes[at + index]));
        let (page_size, pages) = (word(16) >> 16, word(28));
        Ok(Self { length: u64::from(page_size) * u64::from(pages), stamp: word(60) })
    }
}

fn identities(database: &Path) -> io::Result<[Identity; 2]> {
    Ok([identity(database)?, identity(&beside(database, LOG))?])
}

fn identity(path: &Path) -> io::Result<Identity> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match fs::metadata(path) {
        #[cfg(unix)]
        Ok(file) => {
            use std::os::unix::fs::MetadataExt;
            Ok(Some((file.dev(), file.ino())))
        }
        // Windows lets nobody replace a file that SQLite has open.
        #[cfg(not(unix))]
        Ok(_) => Ok(Some((0, 0))),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(error),
    }
}
