//! The games that the library shows without holding them: those played here, and those brought to the coach.

use std::collections::HashMap;

use crate::database::bulk;
use crate::{GameId, Result, ReviewId, ReviewedGame, Store, UserId};

impl Store {
    /// A number that changes when the user, or with none anybody, finishes a game.
    pub async fn played_stamp(&self, user: Option<UserId>) -> Result<i64> {
        let query = match user {
            Some(user) => query!(
                "SELECT CAST(COALESCE(SUM(games), 0) AS BIGINT) FROM results WHERE user_id = $1",
                user
            ),
            None => query!("SELECT CAST(COALESCE(SUM(games), 0) AS BIGINT) FROM results"),
        };
        query.one(&self.readers).await
    }

    /// The moves, in UCI, of those games that have been noted.
    pub async fn noted_moves(&self, games: &[GameId]) -> Result<HashMap<GameId, String>> {
        let ids = Vec::from_iter(games.iter().map(|&game| cells![game]));
        let sql = "SELECT game_id, moves FROM library_played WHERE game_id IN (VALUES)";
        let rows = bulk::fetch(&mut *self.readers.acquire().await?, sql, &ids).await?;
        Ok(HashMap::from_iter(rows))
    }

    pub async fn note_moves(&self, games: &[(GameId, String)]) -> Result<()> {
        let rows = Vec::from_iter(games.iter().map(|(game, moves)| cells![game, moves]));
        let sql = "INSERT INTO library_played (game_id, moves) VALUES ON CONFLICT DO NOTHING";
        bulk::execute(&mut *self.writer.acquire().await?, sql, &rows).await.map(drop)
    }

    /// Numbers that change when the user brings a game to the coach, or deletes one.
    pub async fn brought_stamp(&self, user: UserId) -> Result<(i64, i64)> {
        let sql = "SELECT COUNT(*), COALESCE(MAX(added_at), 0) FROM reviews WHERE user_id = $1";
        query!(sql, user).one(&self.readers).await
    }

    /// Also those that were played here.
    pub async fn brought_games(&self, user: UserId) -> Result<Vec<(ReviewId, ReviewedGame)>> {
        let sql = "SELECT id, game FROM reviews WHERE user_id = $1 ORDER BY added_at, id";
        query!(sql, user).all(&self.readers).await
    }
}
