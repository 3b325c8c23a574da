//! Results that other features have yet to act on.
//!
//! A row is written in the transaction that ends its game, and deleted in the one that acts on it. So each result has
//! its effect exactly once, whichever server crashes and however many try.

use sqlx::AnyConnection;

use crate::database::bulk;
use crate::{Finish, GameId, Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingResult {
    pub consumer: &'static str,
    pub game: GameId,
}

impl Store {
    pub async fn pending_results(&self, consumer: &'static str) -> Result<Vec<PendingResult>> {
        let sql = "SELECT game_id FROM pending_results WHERE consumer = $1";
        let games = query!(sql, consumer).all(&self.readers).await?;
        Ok(games.into_iter().map(|game| PendingResult { consumer, game }).collect())
    }
}

impl PendingResult {
    /// Do this in the transaction that acts on the result. It is a conflict if that has been done already.
    pub(crate) async fn take(self, transaction: &mut AnyConnection) -> Result<()> {
        let sql = "DELETE FROM pending_results WHERE consumer = $1 AND game_id = $2";
        query!(sql, self.consumer, self.game).must_change(transaction).await
    }
}

pub(super) async fn add(transaction: &mut AnyConnection, finishes: &[&Finish]) -> Result<()> {
    let mut rows = Vec::new();
    for finish in finishes {
        rows.extend(finish.consumers.iter().map(|consumer| cells![consumer, finish.game]));
    }
    bulk::execute(transaction, "INSERT INTO pending_results VALUES", &rows).await.map(drop)
}
