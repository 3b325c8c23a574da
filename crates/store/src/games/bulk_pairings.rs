//! Lists of games that one user has started for others.

use crate::database::text::from_word;
use crate::{GameId, Result, Store, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BulkPairing {
    /// It has the form of a game's id.
    pub id: GameId,
    pub created_at: i64,
    pub games: Vec<GameId>,
}

impl Store {
    /// Forgets all but the user's newest `kept`.
    pub async fn add_bulk_pairing(&self, user: UserId, new: &BulkPairing, kept: u32) -> Result<()> {
        let mut transaction = self.begin().await?;
        let sql =
            "INSERT INTO bulk_pairings (user_id, id, created_at, games) VALUES ($1, $2, $3, $4)";
        let query = sqlx::query(sql).bind(user.0).bind(new.id.as_str()).bind(new.created_at);
        query.bind(serde_json::to_string(&new.games)?).execute(&mut *transaction).await?;
        let sql = "DELETE FROM bulk_pairings WHERE user_id = $1 AND id NOT IN (
            SELECT id FROM bulk_pairings WHERE user_id = $1 ORDER BY created_at DESC LIMIT $2)";
        sqlx::query(sql).bind(user.0).bind(i64::from(kept)).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Newest first.
    pub async fn bulk_pairings(&self, user: UserId) -> Result<Vec<BulkPairing>> {
        let sql = "SELECT id, created_at, games FROM bulk_pairings WHERE user_id = $1
            ORDER BY created_at DESC";
        let rows = sqlx::query_as(sql).bind(user.0).fetch_all(&self.readers).await?;
        let read = |(id, created_at, games): (String, i64, String)| {
            Ok(BulkPairing { id: from_word(id)?, created_at, games: serde_json::from_str(&games)? })
        };
        rows.into_iter().map(read).collect()
    }

    pub async fn delete_bulk_pairing(&self, user: UserId, id: GameId) -> Result<()> {
        let query = sqlx::query("DELETE FROM bulk_pairings WHERE user_id = $1 AND id = $2");
        query.bind(user.0).bind(id.as_str()).execute(&self.writer).await?;
        Ok(())
    }
}
