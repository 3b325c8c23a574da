//! The rules of tournaments, without I/O: FIDE's Dutch Swiss system and tie-breaks as of 2026,
//! Berger round robins, arenas, and the TRF files that arbiters exchange. A [`Crosstable`] is what
//! pairing needs to know; a [`Tournament`] is one being run, as a fold of its [`Event`]s.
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
//! # Ok::<(), tabiya_tournament::PairingError>(())
//! ```

mod arena;
mod berger;
mod crosstable;
mod dutch;
mod pairing;
mod points;
mod running;
mod standings;
mod trf;

pub use arena::{ArenaGame, ArenaLine, ArenaMark};
pub use crosstable::{Crosstable, Entry, KeptApart, Outcome, Player, StartNumber, System};
pub use dutch::{
    Background, Breach, ColorRule, Deadlock, Detour, Expected, FloatCause, MOST_PLAYERS, Obstacle,
    PairingReasons, Rule, Side, Strength, WayOut,
};
pub use pairing::{Board, PairingError, Round};
pub use points::{Points, Scoring};
pub use running::*;
pub use standings::{Standing, Term, TermBasis, TieBreak, UnknownTieBreak};
pub use trf::{Fault, Report, Trf, TrfError};
