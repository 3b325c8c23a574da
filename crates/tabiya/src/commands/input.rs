//! Values and files that several commands read.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use tabiya_lab::arena::parse_seconds;
use tabiya_pgn::{Encoding, Reader, Remark, TextInput};

use crate::language::letters_of_files;
use crate::terminal::text::guess_warning;

/// What `--to` chooses between.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// The flag of every command that reads text files.
#[derive(Clone, Copy, clap::Args)]
pub struct TextArgs {
    /// The encoding of the files read, such as windows-1251 or utf-16le [default: guessed]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

impl TextArgs {
    /// `input` as text, with a warning if its encoding is in doubt.
    pub fn decode<R: Read>(self, path: &Path, input: R) -> TextInput<R> {
        let place = name_of(path);
        TextInput::new(input, self.encoding).on_guess(move |guess| {
            eprintln!("{}", tr!("command-warning-at", place, text = guess_warning(guess)))
        })
    }

    /// The games of a PGN file, whose moves may have the letters of `--lang`.
    pub fn games<R: Read>(self, path: &Path, input: R) -> Reader<R> {
        Reader::from(self.decode(path, input)).with_letters(letters_of_files())
    }

    /// The whole text of a file.
    pub fn read(self, path: &Path) -> Result<String> {
        let read = || {
            let text = self.decode(path, open(path)?).into_text()?;
            ensure!(text.matches('\0').count() * 4 <= text.len(), tr!("command-zero-bytes"));
            Ok(text)
        };
        read().with_context(|| tr!("command-cannot-read", file = path.to_string_lossy()))
    }
}

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// What messages call a file.
pub fn name_of(path: &Path) -> String {
    if path == "-" { "<stdin>".into() } else { path.display().to_string() }
}

/// `FILE:LINE:COLUMN`, which editors can go to.
pub fn place_of(file: &str, remark: &Remark) -> String {
    format!("{file}:{}:{}", remark.line(), remark.column())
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
