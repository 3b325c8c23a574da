//! What the reader has to say about a file.

use std::fmt;

use tabiya_message::{Message, msg};

use crate::words::english;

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
    reason: Message,
    english: String,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, place: Place, reason: Message) -> Error {
        Error { kind, remark: Remark::new(place, reason) }
    }

    pub(super) fn followed_by(self, advice: Message) -> Error {
        let Remark { place, reason, .. } = self.remark;
        Error::new(self.kind, place, Message::sentences([reason, advice]))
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
    pub(super) fn new(place: Place, reason: Message) -> Remark {
        Remark { place, english: english(&reason), reason }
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
        &self.english
    }

    /// [`Remark::message`] for any language.
    #[doc(hidden)]
    pub fn reason(&self) -> &Message {
        &self.reason
    }

    /// What `Display` gives, for any language.
    #[doc(hidden)]
    pub fn placed_reason(&self) -> Message {
        msg!("pgn-remark", line = self.line(), column = self.column(), reason = self.reason)
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&english(&self.placed_reason()))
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
    /// Boxed, because every token returns a `Result` with room for it.
    pub reason: Box<Message>,
}

impl Fault {
    #[cold]
    pub fn new(kind: ErrorKind, at: usize, reason: Message) -> Fault {
        Fault { kind, at, reason: Box::new(reason) }
    }

    /// The error, given the game's text and the place where it starts.
    pub fn locate(self, text: &str, start: Place) -> Error {
        Error::new(self.kind, start.after(&text[..self.at]), *self.reason)
    }
}
