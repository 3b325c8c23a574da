//! From a file's bytes to UTF-8 text whose lines end in `\n`. All of Tabiya reads text through this.

mod compression;
mod encoding;
mod guess;

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use compression::Unpacked;
pub use compression::input_fault;
pub use encoding::{Encoding, UnknownEncoding};
use guess::Guesser;

/// Enough for a guess to rest on many games, and small enough to stay in the processor's cache.
const BLOCK_BYTES: usize = 256 << 10;

/// A text file, plain or compressed and in any encoding, read a block at a time.
pub struct TextInput<R> {
    unopened: Option<R>,
    source: Option<DecodeReaderBytes<Unpacked<R>, Vec<u8>>>,
    encoding: Option<Encoding>,
    is_typed: bool,
    guesser: Guesser,
    undecoded: Vec<u8>,
    after_return: bool,
}

impl<R: Read> TextInput<R> {
    /// A byte-order mark decides the encoding; else `encoding` does; else it is guessed.
    pub fn new(input: R, encoding: Option<Encoding>) -> TextInput<R> {
        TextInput {
            unopened: Some(input),
            source: None,
            encoding,
            is_typed: false,
            guesser: Guesser::new(),
            undecoded: Vec::new(),
            after_return: false,
        }
    }

    /// Input whose writer waits for answers: a block is whatever whole lines have arrived.
    pub fn typed(input: R) -> TextInput<R> {
        TextInput { is_typed: true, ..TextInput::new(input, None) }
    }

    /// Calls `listener` with the guess, if the text may be in another encoding than Windows-1252.
    pub fn on_guess(mut self, listener: impl FnMut(Encoding) + Send + Sync + 'static) -> Self {
        self.guesser.listener = Some(Box::new(listener));
        self
    }

    /// Whether the last block has been read.
    pub fn is_finished(&self) -> bool {
        self.unopened.is_none() && self.source.is_none()
    }

    /// The whole text.
    pub fn into_text(mut self) -> io::Result<String> {
        let mut text = String::new();
        while !self.is_finished() {
            self.read_block(&mut text)?;
        }
        Ok(text)
    }

    /// Appends the next block. An error finishes the input, after appending what came before it.
    pub fn read_block(&mut self, out: &mut String) -> io::Result<()> {
        self.open()?;
        let has_more = self.fill();
        let length = if matches!(has_more, Ok(true)) {
            whole_part(&self.undecoded)
        } else {
            self.source = None;
            self.undecoded.len()
        };
        let text = self.guesser.decode(&self.undecoded[..length]);
        push_with_line_feeds(out, &text, &mut self.after_return);
        self.undecoded.drain(..length);
        has_more.map(drop)
    }

    fn open(&mut self) -> io::Result<()> {
        let Some(input) = self.unopened.take() else { return Ok(()) };
        let bytes = if self.is_typed { Unpacked::plain(input) } else { Unpacked::new(input)? };
        let mut decoding = DecodeReaderBytesBuilder::new();
        decoding.encoding(self.encoding.map(|it| it.0)).bom_override(true);
        decoding.utf8_passthru(self.encoding.is_none());
        self.source = Some(decoding.build(bytes));
        Ok(())
    }

    /// Adds to the undecoded bytes, and says whether more may follow.
    fn fill(&mut self) -> io::Result<bool> {
        let Some(source) = &mut self.source else { return Ok(false) };
        if !self.is_typed {
            return Ok(source.take(BLOCK_BYTES as u64).read_to_end(&mut self.undecoded)? > 0);
        }
        let mut arrived = [0; 4096];
        let length = source.read(&mut arrived)?;
        self.undecoded.extend(&arrived[..length]);
        Ok(length > 0)
    }
}

/// The length of the whole lines, or of all but the last character of a line too long to wait for.
fn whole_part(bytes: &[u8]) -> usize {
    match memchr::memrchr2(b'\n', b'\r', bytes) {
        Some(line_break) => line_break + 1,
        None if bytes.len() < BLOCK_BYTES => 0,
        None => {
            let starts_char = |&at: &usize| !matches!(bytes[at], 0x80..0xc0);
            (bytes.len() - 4..bytes.len()).rfind(starts_char).unwrap_or(bytes.len())
        }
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
