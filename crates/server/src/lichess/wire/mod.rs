//! The JSON that the API sends, under Lichess's names.

mod challenge;
mod export;
mod ongoing;
mod round;
mod user;
mod words;

pub use challenge::{Challenge, ChallengeEnd};
pub use export::{Contents, ExportedGame};
pub use ongoing::{ComputerGame, OngoingGame};
pub use round::{GameEvent, Narrator};
pub use user::{User, UserStatus};
pub use words::{Done, perf_key, user_id};
