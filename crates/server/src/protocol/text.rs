//! Words for a person, which are chosen as they leave the server.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tabiya_i18n::{Language, Message};
use tabiya_pgn::Reader;
use tabiya_rules::{Move, Position, Refusal};
use ts_rs::TS;

tokio::task_local! {
    /// The language of the request or the socket that the task serves.
    pub static LANGUAGE: Language;
}

/// English outside a request.
pub fn language() -> Language {
    LANGUAGE.try_get().unwrap_or_default()
}

/// A move as whoever asks has typed it.
pub fn read_move(position: &Position, typed: &str) -> Result<Move, Refusal> {
    position.read_move_in(typed, language().letters())
}

/// The games that whoever asks has brought. PGN is English wherever it can be read so.
pub fn read_games(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes()).with_letters(language().letters().or_english())
}

/// Words in the language of whoever asks. To store them or send them to another server, use the [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(pub Message);

/// In English, for logs, files and the public API.
impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Language::ENGLISH.word(&self.0))
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, english: &&str) -> bool {
        Language::ENGLISH.word(&self.0) == *english
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

/// To the browser it is a plain string.
impl TS for Text {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name() -> String {
        String::name()
    }

    fn inline() -> String {
        String::inline()
    }

    fn inline_flattened() -> String {
        String::inline_flattened()
    }

    fn decl() -> String {
        String::decl()
    }

    fn decl_concrete() -> String {
        String::decl_concrete()
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&language().word_for_page(&self.0))
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|words| Self(Message::verbatim(words)))
    }
}
