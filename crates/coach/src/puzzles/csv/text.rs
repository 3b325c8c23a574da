//! A file's text, as the `csv` crate wants it.

use std::io::{self, Read};

use tabiya_pgn::TextInput;

/// A quotation mark that is never closed makes one row of all that follows it.
const LONGEST_ROW: usize = 1 << 20;
pub const LONG_ROW: io::ErrorKind = io::ErrorKind::FileTooLarge;

pub(super) struct Text<R> {
    input: TextInput<R>,
    block: String,
    /// How much of `block` has been read.
    start: usize,
    /// Held back until the text before it has been read.
    failure: Option<io::Error>,
    row_bytes: usize,
}

impl<R: Read> Text<R> {
    pub fn new(input: TextInput<R>) -> Text<R> {
        Text { input, block: String::new(), start: 0, failure: None, row_bytes: 0 }
    }

    /// The text that is read next. It is empty only at the end.
    pub fn peek(&mut self) -> &[u8] {
        while self.start == self.block.len() && !self.input.is_finished() {
            self.block.clear();
            self.start = 0;
            self.failure = self.input.read_block(&mut self.block).err();
            // Every whole row ends in a line break, by which rows are numbered.
            if self.input.is_finished() && self.failure.is_none() {
                self.block.push('\n');
            }
        }
        &self.block.as_bytes()[self.start..]
    }

    pub fn begin_row(&mut self) {
        self.row_bytes = 0;
    }
}

impl<R: Read> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row_bytes > LONGEST_ROW {
            return Err(LONG_ROW.into());
        }
        let length = self.peek().read(buffer)?;
        self.start += length;
        self.row_bytes += length;
        self.failure.take_if(|_| length == 0).map_or(Ok(length), Err)
    }
}
