//! From a file's bytes to UTF-8 text whose lines end in `\n`.

mod compression;
mod encoding;

use std::io::{self, Read};

use compression::Unpacked;
use encoding::Encoding;

const BLOCK_BYTES: u64 = 64 << 10;

/// A text file, read a block at a time.
pub struct Input<R> {
    unopened: Option<R>,
    source: Option<Unpacked<R>>,
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    after_return: bool,
}

impl<R: Read> Input<R> {
    /// Nothing is read yet.
    pub fn new(input: R) -> Input<R> {
        let undecoded = Vec::new();
        Input {
            unopened: Some(input),
            source: None,
            encoding: None,
            undecoded,
            after_return: false,
        }
    }

    /// Whether the last block has been read.
    pub fn is_finished(&self) -> bool {
        self.unopened.is_none() && self.source.is_none()
    }

    /// Appends the next block. An error finishes the input, after appending what came before it.
    pub fn read_block(&mut self, out: &mut String) -> io::Result<()> {
        if let Some(input) = self.unopened.take() {
            self.source = Some(Unpacked::new(input)?);
        }
        let Some(source) = &mut self.source else { return Ok(()) };
        let read = source.take(BLOCK_BYTES).read_to_end(&mut self.undecoded);
        let is_last = !read.as_ref().is_ok_and(|&bytes| bytes as u64 == BLOCK_BYTES);
        if is_last {
            self.source = None;
        }
        let encoding = self.encoding.get_or_insert_with(|| Encoding::detect(&self.undecoded));
        let take = |text: &str| push_with_line_feeds(out, text, &mut self.after_return);
        let used = encoding.decode(&self.undecoded, is_last, take);
        self.undecoded.drain(..used);
        read.map(drop)
    }
}

fn push_with_line_feeds(out: &mut String, mut text: &str, after_return: &mut bool) {
    while !text.is_empty() {
        if std::mem::take(after_return) {
            text = text.strip_prefix('\n').unwrap_or(text);
        }
        let Some(end) = memchr::memchr(b'\r', text.as_bytes()) else { return out.push_str(text) };
        out.extend([&text[..end], "\n"]);
        (text, *after_return) = (&text[end + 1..], true);
    }
}
