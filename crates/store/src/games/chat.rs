//! Chat is kept apart from events, so that it goes when its author's account does.

use crate::database::is_postgres;
use crate::{GameId, Result, Store, UserId};

impl Store {
    /// Returns false, and stores nothing, once the game has had `limit` lines.
    pub async fn add_chat(
        &self,
        game: GameId,
        user: UserId,
        line: &str,
        limit: u32,
    ) -> Result<bool> {
        let sql = "INSERT INTO chat (game_id, number, user_id, line)
            SELECT $1, last + 1, $2, $3
            FROM (SELECT COALESCE(MAX(number), 0) AS last FROM chat WHERE game_id = $1) AS so_far WHERE last < $4";
        let mut transaction = self.begin().await?;
        if is_postgres(&transaction) {
            // Both players may write at once, through different servers.
            let turn = sqlx::query("SELECT id FROM games WHERE id = $1 FOR NO KEY UPDATE");
            turn.bind(game.as_str()).execute(&mut *transaction).await?;
        }
        let query =
            sqlx::query(sql).bind(game.as_str()).bind(user.0).bind(line).bind(i64::from(limit));
        let rows = query.execute(&mut *transaction).await?.rows_affected();
        transaction.commit().await?;
        Ok(rows == 1)
    }

    pub async fn chat(&self, game: GameId) -> Result<Vec<(UserId, String)>> {
        let query =
            sqlx::query_as("SELECT user_id, line FROM chat WHERE game_id = $1 ORDER BY number");
        let rows = query.bind(game.as_str()).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(user, line)| (UserId(user), line)).collect())
    }
}
