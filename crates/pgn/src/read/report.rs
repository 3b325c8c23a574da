//! What the reader has to say about a file.

use std::fmt;

pub(super) const ZERO_BYTES: &str = "There are zero bytes here: the file is damaged, is not text, or \
    is UTF-16 without a byte-order mark at its start. Save it as UTF-8, or name its encoding, such \
    as with --encoding utf-16le.";

/// Why one game cannot be read, or why the input ends early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    remark: Remark,
}

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input cannot be read any further, as when an archive is cut short. No game follows.
    Input,
    /// The text is not PGN.
    Syntax,
    /// A move is illegal or ambiguous.
    Move,
    /// The `FEN` tag gives no legal position.
    Position,
    /// The game is of another variant than standard chess or Chess960.
    Variant,
    /// The game is past one of the reader's limits.
    Limit,
}

/// A message about a place in the input. `Display` gives the line, the column and the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    place: Place,
    message: String,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, place: Place, message: String) -> Error {
        Error { kind, remark: Remark { place, message } }
    }

    /// The kind of fault.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where the fault is, and what.
    pub fn remark(&self) -> &Remark {
        &self.remark
    }
}

impl Remark {
    pub(super) fn new(place: Place, message: String) -> Remark {
        Remark { place, message }
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.place.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.place.column
    }

    /// One or two sentences for a person.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.remark.fmt(f)
    }
}

impl std::error::Error for Error {}

/// A line and a column of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    line: u64,
    column: u64,
}

impl Place {
    pub const START: Place = Place { line: 1, column: 1 };

    /// Where `text` ends if it starts here.
    pub fn after(self, text: &str) -> Place {
        let line = self.line + memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        let (column, last_line) = match memchr::memrchr(b'\n', text.as_bytes()) {
            Some(line_break) => (1, &text[line_break + 1..]),
            None => (self.column, text),
        };
        Place { line, column: column + last_line.chars().count() as u64 }
    }
}

/// An [`Error`] that knows only its offset in the game's text.
pub(super) struct Fault {
    pub kind: ErrorKind,
    pub at: usize,
    pub message: String,
}

impl Fault {
    #[cold]
    pub fn new(kind: ErrorKind, at: usize, message: impl Into<String>) -> Fault {
        Fault { kind, at, message: message.into() }
    }

    /// `subject` has passed the limit of `most` `units`.
    #[cold]
    pub fn limit(at: usize, subject: &str, most: usize, units: &str) -> Fault {
        let message = format!("{subject} has more than {most} {units}, which is the limit.");
        Fault::new(ErrorKind::Limit, at, message)
    }

    /// The error, given the game's text and the place where it starts.
    pub fn locate(self, text: &str, start: Place) -> Error {
        Error::new(self.kind, start.after(&text[..self.at]), self.message)
    }
}

/// The start of `text` in quotes, safe to show: short, and without control characters.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.chars().take_while(|&char| char != '\n');
    let printable = |char: char| if char.is_control() { char::REPLACEMENT_CHARACTER } else { char };
    let start: String = chars.by_ref().take(LONGEST).map(printable).collect();
    format!(
        "\"{start}{}\"",
        if start.chars().count() == LONGEST && chars.next().is_some() { "…" } else { "" }
    )
}
