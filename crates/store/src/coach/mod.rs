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

use sqlx::{Any, Transaction};

pub use self::attempts::{PuzzleOutcome, RatingChange};
pub use self::cards::{Card, CardCounts, Memory, Mistake, MistakeId, MistakeTotal};
pub use self::puzzles::PuzzleRecord;
pub use self::queue::{Lane, Lease, Queued, Room, Waiting};
pub use self::reviews::{
    Added, NewReview, Provenance, ReviewCounts, ReviewId, ReviewRecord, ReviewedGame,
};
pub use self::runs::PuzzleRun;
use crate::database::lock_users;
use crate::{Result, Store, UserId};

impl Store {
    /// A transaction that no other of this user's overlaps, on any server.
    async fn begin_for(&self, user: UserId) -> Result<Transaction<'static, Any>> {
        let mut transaction = self.begin().await?;
        lock_users(&mut transaction, &[user]).await?;
        Ok(transaction)
    }
}
