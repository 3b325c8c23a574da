//! The lines of a text file, in bounded memory.

use std::io::{self, Read};

use tabiya_pgn::TextInput;

const LONGEST_LINE: usize = 1 << 20;

pub(super) struct Lines<R> {
    input: TextInput<R>,
    text: String,
    /// Where the next line starts in `text`.
    start: usize,
    /// Held back until the whole lines before it have been read.
    failure: Option<io::Error>,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines { input: TextInput::new(input), text: String::new(), start: 0, failure: None }
    }

    pub fn next_line(&mut self) -> io::Result<Option<&str>> {
        loop {
            let start = self.start;
            if let Some(length) = self.text[start..].find('\n') {
                self.start += length + 1;
                return Ok(Some(self.text[start..start + length].trim_start_matches('\u{feff}')));
            }
            // What is left may be half a solution, which would pass for a shorter one.
            if let Some(failure) = self.failure.take() {
                return Err(failure);
            }
            self.text.drain(..std::mem::take(&mut self.start));
            if self.text.len() > LONGEST_LINE {
                return Err(io::Error::other("it has a line of over a megabyte"));
            } else if !self.input.is_finished() {
                self.failure = self.input.read_block(&mut self.text).err();
            } else if self.text.is_empty() {
                return Ok(None);
            } else {
                self.text.push('\n');
            }
        }
    }
}
