//! Millions of games in little room, with an opening explorer and a search. The crate does no I/O: a collection is a
//! [`Shelf`] of numbered rows, which the store keeps. It is internal, but the rows' format is kept for ever.
//!
//! A move takes a byte, and 256 games make a block. An index answers for opening positions. Everything else is a scan,
//! which passes over most games by the order in which their pawns left home and by the men that they ended with.
//!
//! ```
//! use tabiya_library::{Entry, Filter, Memory, Order, add, explore};
//! use tabiya_rules::Position;
//!
//! let games = tabiya_pgn::Reader::new("1. e4 e5 1-0  1. e4 c5 0-1  1. d4 1-0".as_bytes());
//! let shelf = Memory::default();
//! add(&shelf, games.flatten().map(|game| Entry::of(&game)).collect())?;
//! let tally = explore(&[(&shelf, Filter::default())], &Position::start(), Order::Newest)?;
//! assert_eq!((tally.total.white, tally.moves[0].counts.games()), (2, 2));
//! # Ok::<(), tabiya_library::Error>(())
//! ```

mod add;
mod book;
mod bytes;
mod game;
mod import;
mod index;
mod openings;
mod read;
mod search;
mod shelf;
mod tally;

pub use add::add;
pub use book::Book;
pub use game::{Date, Entry, Facts};
pub use import::{Fault, Progress, import};
pub use index::complete_index;
pub use openings::{Opening, OpeningResults, Openings};
pub use read::{entry, export, main_player, pgn};
pub use search::{Filter, Found, Material, Name, explore, gather, search};
pub use shelf::{Error, Memory, Part, Result, Row, Shelf};
pub use tally::{Counts, EXAMPLES, Hit, MoveTally, Order, Tally};
