//! Lists of games that one user has started for others.

use crate::{GameId, Result, Store, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BulkPairing {
    /// It has the form of a game's id.
    pub id: GameId,
    pub created_at: i64,
    pub games: Vec<GameId>,
}

from_row!(BulkPairing { id, created_at, games });

impl Store {
    /// Forgets all but the user's newest `kept`.
    pub async fn add_bulk_pairing(&self, user: UserId, new: &BulkPairing, kept: u32) -> Result<()> {
        let mut transaction = self.begin().await?;
        let sql =
            "INSERT INTO bulk_pairings (user_id, id, created_at, games) VALUES ($1, $2, $3, $4)";
        let games = serde_json::to_string(&new.games)?;
        query!(sql, user, new.id, new.created_at, games).run(&mut *transaction).await?;
        let sql = "DELETE FROM bulk_pairings WHERE user_id = $1 AND id NOT IN (
            SELECT id FROM bulk_pairings WHERE user_id = $1 ORDER BY created_at DESC LIMIT $2)";
        query!(sql, user, kept).run(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Newest first.
    pub async fn bulk_pairings(&self, user: UserId) -> Result<Vec<BulkPairing>> {
        let sql = "SELECT id, created_at, games FROM bulk_pairings WHERE user_id = $1
            ORDER BY created_at DESC";
        query!(sql, user).all(&self.readers).await
    }

    pub async fn delete_bulk_pairing(&self, user: UserId, id: GameId) -> Result<()> {
        let sql = "DELETE FROM bulk_pairings WHERE user_id = $1 AND id = $2";
        query!(sql, user, id).run(&self.writer).await
    }
}
