//! Reads and writes PGN.
//!
//! A [`Reader`] streams the games of a plain, gzip or zstd file. A game that cannot be read is an
//! [`Error`] for that game alone.
//!
//! ```
//! use tabiya_pgn::{GameResult, Reader};
//!
//! let text = "[White \"Fool\"]\n\n1. f3 e5 2. g4 Qh4# 0-1";
//! for game in Reader::new(text.as_bytes()) {
//!     let game = game?;
//!     assert_eq!(game.tags().get("White"), Some("Fool"));
//!     assert_eq!(game.result(), GameResult::BlackWins);
//!     assert!(game.record()?.position().is_checkmate());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod game;
mod limits;
mod read;
mod words;
mod write;

/// Not part of the stable interface, nor are the methods that take it.
#[doc(hidden)]
pub use game::Step;
pub use game::{Brush, Eval, Game, GameResult, Glyph, Line, LineError, Notes, Ply, Shape, Tags};
pub use read::input::{Encoding, UnknownEncoding};
/// Not part of the stable interface: Tabiya reads its other text files with it too.
#[doc(hidden)]
pub use read::input::{TextInput, input_fault};
pub use read::{Error, ErrorKind, Reader, Remark};
