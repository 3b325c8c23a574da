//! Values and files that several commands read.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, TypedValueParser};
use tabiya_lab::arena::parse_seconds;

/// What `--to` chooses between.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// The bytes of a file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = if path == "-" {
        io::stdin().read_to_end(&mut bytes)
    } else {
        fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))
    };
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

/// For a result that cannot go to standard output.
pub fn output_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        (path != Path::new("-")).then_some(path).ok_or("name a file; standard output will not do")
    })
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    parse_seconds(text).ok_or("write a number of seconds up to a year, such as 0.5")
}

pub fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or("the least time is 0.001 seconds")
}
