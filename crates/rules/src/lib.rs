//! The rules of chess and Chess960: positions, legal moves, notation, how a game ends, and clocks.
//!
//! The crate does no I/O and never looks at the time; time spent is an argument.
//!
//! ```
//! use std::time::Duration;
//! use tabiya_rules::{Cause, Color, Game, Position};
//!
//! let mut game = Game::new(Position::start());
//! for san in ["f3", "e5", "g4", "Qh4#"] {
//!     let mv = game.position().parse_san(san)?;
//!     game.play(mv, Duration::ZERO)?;
//! }
//! let outcome = game.outcome().expect("the game is over");
//! assert_eq!((outcome.winner, outcome.cause), (Some(Color::Black), Cause::Checkmate));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
mod clock;
mod game;
mod notation;
mod outcome;
mod position;
mod refusal;
mod typed;
mod words;

pub use board::{Bitboard, Board, ByColor, Color, File, Piece, Rank, Role, Square, attacks};
pub use clock::{Clock, Period, TimeControl, TimeControlError};
pub use game::{Game, GameError, Record};
pub use notation::{CheckMark, FenError, Letters, San, SanError, SanMove, Uci, UciError};
pub use outcome::{Cause, Outcome};
pub use position::{
    CastlingSide, IllegalMove, Move, MoveList, Moves, Position, PositionId, Setup, SetupError,
    SetupFault, Variant,
};
pub use refusal::{CastlingFault, FalseMark, PieceAt, Reading, Refusal};
