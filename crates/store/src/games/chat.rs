//! Chat is kept apart from events, so that it goes when its author's account does.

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
        let query =
            sqlx::query(sql).bind(game.as_str()).bind(user.0).bind(line).bind(i64::from(limit));
        Ok(query.execute(&self.writer).await?.rows_affected() == 1)
    }

    pub async fn chat(&self, game: GameId) -> Result<Vec<(UserId, String)>> {
        let query =
            sqlx::query_as("SELECT user_id, line FROM chat WHERE game_id = $1 ORDER BY number");
        let rows = query.bind(game.as_str()).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(user, line)| (UserId(user), line)).collect())
    }
}
