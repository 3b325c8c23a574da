//! Tabiya's languages: each is a folder of Fluent files in `locales/`.
//!
//! Code says what it means as a [`Message`], and the edge that shows it to a person picks the [`Language`].
//!
//! ```
//! use tabiya_i18n::{Language, Message};
//!
//! let choices = Message::or(["e4", "d4", "c4"]);
//! assert_eq!(Language::ENGLISH.word(&choices), "e4, d4 or c4");
//! ```

#![warn(missing_docs)]

mod files;
mod language;
mod pseudo;

pub use language::{Language, UnknownLanguage};
pub use tabiya_message::{Arg, Message, ToArg, msg};
