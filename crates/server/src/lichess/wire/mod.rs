//! The JSON that the API sends, under Lichess's names.

mod analysis;
mod challenge;
mod explorer;
mod export;
mod ongoing;
mod pgn;
mod puzzle;
mod round;
mod side;
mod user;
mod watching;
mod words;

pub use challenge::{Challenge, ChallengeEnd, decline_reason};
pub use explorer::Explored;
pub use export::{Contents, Export, ExportedGame};
pub use ongoing::{ComputerGame, OngoingGame};
pub use puzzle::{Puzzle, PuzzleAndGame};
pub use round::{GameEvent, Narrator};
pub use side::Identity;
pub use user::{User, UserStatus, progress};
pub use watching::{Featured, MoveLine, TvLine, WatchedLine};
pub use words::{Control, Done, Perf, Variant, perf_key, user_id};
