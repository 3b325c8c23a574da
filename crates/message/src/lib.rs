//! What Tabiya has to say, as data: the id of a message in `locales/`, and its arguments.
//!
//! This crate holds no text, so that `tabiya-rules` can use it. `tabiya-i18n` has the languages.
//!
//! ```
//! use tabiya_message::{Catalogue, msg};
//!
//! let catalogue = Catalogue::new("en", ["moves-left = { $name } has { $count } moves left."]);
//! let count = 3;
//! let message = msg!("moves-left", count, name = "Judit");
//! assert_eq!(catalogue.word(&message).unwrap(), "Judit has 3 moves left.");
//! ```

#![warn(missing_docs)]

mod catalogue;
mod message;

pub use catalogue::Catalogue;
pub use message::{Arg, Message, ToArg};
