//! The rules of tournaments, without I/O: FIDE's Dutch Swiss system and tie-breaks as of 2026,
//! Berger round robins, and the TRF files that arbiters exchange.
//!
//! This crate is internal to Tabiya.
//!
//! ```
//! use tabiya_tournament::{Board, Crosstable, Player};
//!
//! let players = (1..=5).map(Player::numbered).collect();
//! let round = Crosstable { players, ..Crosstable::default() }.pair_next_round()?;
//! assert_eq!(round.boards, [Board { white: 1, black: 3 }, Board { white: 4, black: 2 }]);
//! assert_eq!(round.bye, Some(5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod berger;
mod crosstable;
mod dutch;
mod pairing;
mod points;
mod standings;
mod trf;

pub use crosstable::{Crosstable, Entry, KeptApart, Outcome, Player, StartNumber, System};
pub use pairing::{Board, PairingError, Round};
pub use points::{Points, Scoring};
pub use standings::{Standing, TieBreak, UnknownTieBreak};
pub use trf::{Fault, Trf, TrfError};
