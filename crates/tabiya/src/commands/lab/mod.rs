//! The commands that make a network and tune a search, and what they share.

pub mod label;
mod meter;
pub mod train;
mod train_human;
pub mod tune;

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// What was asked for, or else one for each processor.
fn threads(asked: Option<u8>) -> NonZeroUsize {
    let asked = asked.and_then(|count| NonZeroUsize::new(count.into()));
    asked.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
}

/// Replaces `-` by a copy of standard input, since inputs are measured and read more than once.
/// The copy lasts as long as the returned value.
fn spool_standard_input(paths: &mut [PathBuf]) -> Result<Option<NamedTempFile>> {
    let Some(path) = paths.iter_mut().find(|path| *path == Path::new("-")) else {
        return Ok(None);
    };
    let mut copy = NamedTempFile::new().context("cannot make a temporary file")?;
    io::copy(&mut io::stdin().lock(), &mut copy).context("cannot copy standard input")?;
    copy.path().clone_into(path);
    Ok(Some(copy))
}
