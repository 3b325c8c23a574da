//! Chat is kept apart from events, so that it goes when its author's account does.

use sqlx::AnyExecutor;

use crate::database::is_postgres;
use crate::{GameId, Result, Store, UserId};

impl Store {
    /// Returns false, and stores nothing, once the game has had `limit` lines. A `request` is stored only once.
    pub async fn add_chat(
        &self,
        game: GameId,
        user: UserId,
        request: Option<u32>,
        line: &str,
        limit: u32,
    ) -> Result<bool> {
        let sql = "INSERT INTO chat (game_id, number, user_id, line, request)
            SELECT $1, last + 1, $2, $3, $5
            FROM (SELECT COALESCE(MAX(number), 0) AS last FROM chat WHERE game_id = $1) AS so_far WHERE last < $4";
        let mut transaction = self.begin().await?;
        if is_postgres(&transaction) {
            // Both players may write at once, through different servers.
            let turn = sqlx::query("SELECT id FROM games WHERE id = $1 FOR NO KEY UPDATE");
            turn.bind(game.as_str()).execute(&mut *transaction).await?;
        }
        if is_stored(&mut *transaction, game, user, request).await? {
            return Ok(true);
        }
        let query =
            sqlx::query(sql).bind(game.as_str()).bind(user.0).bind(line).bind(i64::from(limit));
        let rows =
            query.bind(request.map(i64::from)).execute(&mut *transaction).await?.rows_affected();
        transaction.commit().await?;
        Ok(rows == 1)
    }

    pub async fn has_chat(&self, game: GameId, user: UserId, request: Option<u32>) -> Result<bool> {
        is_stored(&self.readers, game, user, request).await
    }

    pub async fn chat(&self, game: GameId) -> Result<Vec<(UserId, String)>> {
        let query =
            sqlx::query_as("SELECT user_id, line FROM chat WHERE game_id = $1 ORDER BY number");
        let rows = query.bind(game.as_str()).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(user, line)| (UserId(user), line)).collect())
    }
}

async fn is_stored(
    database: impl AnyExecutor<'_>,
    game: GameId,
    user: UserId,
    request: Option<u32>,
) -> Result<bool> {
    let Some(request) = request else { return Ok(false) };
    let sql = "SELECT number FROM chat WHERE game_id = $1 AND user_id = $2 AND request = $3";
    let query = sqlx::query(sql).bind(game.as_str()).bind(user.0).bind(i64::from(request));
    Ok(query.fetch_optional(database).await?.is_some())
}
