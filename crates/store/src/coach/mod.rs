//! The coach: reviews and their queue, the cards that come of them, and puzzles.

mod attempts;
mod cards;
pub(crate) mod copies;
mod imports;
mod places;
mod played;
mod puzzles;
mod queue;
pub(crate) mod released_cards;
mod reviews;
mod runs;

pub use self::attempts::{PuzzleOutcome, RatingChange};
pub use self::cards::{Card, CardCounts, Memory, Mistake, MistakeId, MistakeTotal};
pub use self::puzzles::PuzzleRecord;
pub use self::queue::{Lane, Lease, Queued, Room, Waiting};
pub use self::reviews::{
    Added, NewReview, Provenance, ReviewId, ReviewRecord, ReviewTally, ReviewedGame,
};
pub use self::runs::PuzzleRun;
