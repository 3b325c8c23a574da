//! Reading, in three steps: `input` turns bytes into text, `split` cuts the text into games, and
//! `parse` replays one game. `syntax` holds the spellings that the last two share.

pub(crate) mod input;
mod parallel;
mod parse;
mod report;
mod split;
mod syntax;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use tabiya_rules::Letters;

use input::{Encoding, TextInput};
pub use report::{Error, ErrorKind, Remark};
use split::Splitter;

use crate::Game;

/// The games of a file, one at a time, in memory that does not grow with the file.
///
/// Compression (gzip, zstd) and encoding are told from the content.
/// A game that cannot be read gives an [`Error`], and the next item is the next game. The reader
/// buffers its input and reads about 5 MB ahead.
pub struct Reader<R> {
    splitter: Splitter<R>,
    letters: Letters,
    text: Option<String>,
}

impl Reader<File> {
    /// Opens a file.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        File::open(path).map(Reader::new)
    }
}

impl<R: Read> Reader<R> {
    /// Reads from any source; text in memory is `text.as_bytes()`.
    pub fn new(input: R) -> Self {
        Reader::with_encoding(input, None)
    }

    /// Reads a source whose encoding may be known. Only a byte-order mark overrules `encoding`.
    pub fn with_encoding(input: R, encoding: Option<Encoding>) -> Self {
        Reader::from(TextInput::new(input, encoding))
    }

    /// Also reads games whose moves name the pieces by `letters`.
    pub fn with_letters(self, letters: Letters) -> Self {
        Reader { letters, ..self }
    }

    /// The text of the last item, readable or not, as UTF-8 with `\n` for line ends. The texts of
    /// all items together are the whole file, so one game can be replaced and the rest kept.
    ///
    /// It is `None` if the item was too big to hold, or was no game at all.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }
}

#[doc(hidden)]
impl<R: Read> From<TextInput<R>> for Reader<R> {
    fn from(input: TextInput<R>) -> Self {
        Reader { splitter: Splitter::new(input), letters: Letters::ENGLISH, text: None }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.text = None;
        Some(self.splitter.next()?.and_then(|raw| {
            let game = raw.parse_in(self.letters);
            self.text = Some(raw.text);
            game
        }))
    }

    /// The games that are passed over are not replayed.
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.splitter.by_ref().take(skipped).for_each(drop);
        self.next()
    }
}
