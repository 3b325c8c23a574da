//! Where the database is.

use std::fmt;
use std::path::{Path, PathBuf};

use sqlx::ConnectOptions;
use sqlx::any::AnyConnectOptions;

use super::postgres::PostgresUrl;
use crate::{Error, Result};

/// Never shows a password.
#[derive(Clone, Debug)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(PostgresUrl),
}

impl Location {
    pub fn in_folder(folder: &Path) -> Self {
        Self::Sqlite(folder.join("tabiya.db"))
    }

    /// Reads `postgres://…`, `postgresql://…`, and `sqlite:PATH` or `sqlite://PATH` with or without `?mode=rwc`.
    pub fn from_url(url: &str) -> Result<Self> {
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            return PostgresUrl::parse(url).map(Self::Postgres);
        }
        let path = url
            .strip_prefix("sqlite://")
            .or(url.strip_prefix("sqlite:"))
            .ok_or(Error::UnsupportedUrl)?;
        match path.strip_suffix("?mode=rwc").unwrap_or(path) {
            "" | ":memory:" => Err(Error::UnsupportedUrl),
            path => Ok(Self::Sqlite(path.into())),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(path) => Some(path),
            Self::Postgres(_) => None,
        }
    }

    pub(crate) fn options(&self) -> Result<AnyConnectOptions> {
        sqlx::any::install_default_drivers();
        let options = match self {
            // Only a fully escaped path is sure to come out of a URL the same.
            Self::Sqlite(path) => {
                let escaped: String =
                    path.to_string_lossy().bytes().map(|byte| format!("%{byte:02X}")).collect();
                format!("sqlite:{escaped}").parse()?
            }
            Self::Postgres(url) => AnyConnectOptions::clone(&url.0),
        };
        Ok(options.disable_statement_logging())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(formatter),
            Self::Postgres(url) => url.fmt(formatter),
        }
    }
}
