//! Where the database file is, and who may use it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::{Error, Result};

#[derive(Clone, Debug)]
pub struct Location(PathBuf);

impl Location {
    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join("tabiya.db"))
    }

    /// Reads `sqlite:PATH` or `sqlite://PATH`, with or without the customary `?mode=rwc`.
    pub fn from_url(url: &str) -> Result<Self> {
        let path = url
            .strip_prefix("sqlite://")
            .or(url.strip_prefix("sqlite:"))
            .ok_or(Error::UnsupportedUrl)?;
        match path.strip_suffix("?mode=rwc").unwrap_or(path) {
            "" | ":memory:" => Err(Error::UnsupportedUrl),
            path => Ok(Self(path.into())),
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The path goes into a URL, where only a fully escaped one is sure to come out the same.
    pub(super) fn url(&self) -> String {
        let escaped: String =
            self.0.to_string_lossy().bytes().map(|byte| format!("%{byte:02X}")).collect();
        format!("sqlite:{escaped}")
    }

    /// Makes the file ourselves, for a plain error and because password hashes are for the owner's eyes only.
    pub(super) fn create(&self) -> Result<()> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder).map_err(unwritable(folder))?;
        }
        // Closing a second handle would release the locks that SQLite holds in this process.
        if !self.0.is_file() {
            open_private(&self.0)?;
        }
        Ok(())
    }

    /// The system releases this lock when the process dies, however it dies.
    pub(super) fn lock(&self) -> Result<File> {
        let mut path = self.0.canonicalize().map_err(unwritable(&self.0))?.into_os_string();
        path.push(".lock");
        let file = open_private(path.as_ref())?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(Error::InUse(self.0.clone())),
            Err(TryLockError::Error(cause)) => Err(Error::Unwritable { path: path.into(), cause }),
        }
    }
}

fn open_private(path: &Path) -> Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map_err(unwritable(path))
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |cause| Error::Unwritable { path: path.to_owned(), cause }
}
