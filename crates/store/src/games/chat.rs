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
            query!("SELECT id FROM games WHERE id = $1 FOR NO KEY UPDATE", game)
                .run(&mut *transaction)
                .await?;
        }
        if is_stored(&mut *transaction, game, user, request).await? {
            return Ok(true);
        }
        let is_added =
            query!(sql, game, user, line, limit, request).changes(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(is_added)
    }

    pub async fn has_chat(&self, game: GameId, user: UserId, request: Option<u32>) -> Result<bool> {
        is_stored(&self.readers, game, user, request).await
    }

    pub async fn chat(&self, game: GameId) -> Result<Vec<(UserId, String)>> {
        let sql = "SELECT user_id, line FROM chat WHERE game_id = $1 ORDER BY number";
        query!(sql, game).all(&self.readers).await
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
    Ok(query!(sql, game, user, request).first::<u32>(database).await?.is_some())
}
