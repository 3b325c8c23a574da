//! Games: their numbered events, their results, and what follows from results.

mod bulk_pairings;
mod challenge_details;
mod challenges;
mod chat;
mod event;
mod finish;
mod history;
mod job;
mod journal;
mod log;
mod pending;
mod ratings;
mod record;
mod terms;
mod vocabulary;

pub use bulk_pairings::BulkPairing;
pub use challenge_details::ChallengeDetails;
pub use challenges::{ChallengeRecord, ChallengeStatus, GameSetup};
pub use event::{Event, EventKind, Offer};
pub use finish::{Finish, Rate};
pub use history::{Cursor, GameFilter, PlayTime, Results};
pub(crate) use journal::{COMMIT_TIME, Journal, Role};
pub(crate) use log::recover;
pub use pending::PendingResult;
pub use ratings::Rating;
pub use record::{GameRecord, Person, Summary};
pub use terms::{NoShow, Policy, Seat, Source, Terms, Watchers};
pub use vocabulary::*;
