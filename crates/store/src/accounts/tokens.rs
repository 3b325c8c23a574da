//! Sessions and API tokens, of which only hashes are stored.

use crate::{Result, Store, User, UserId, now};

/// An API token.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub hash: String,
    pub label: String,
    pub created_at: i64,
}

impl Store {
    /// An API token has a label; a browser's session has none.
    pub async fn add_token(&self, user: UserId, hash: &str, label: Option<&str>) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO tokens (hash, user_id, label, created_at) VALUES ($1, $2, $3, $4)",
        );
        query.bind(hash).bind(user.0).bind(label).bind(now()).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn token_owner(&self, hash: &str) -> Result<Option<User>> {
        let query = sqlx::query(
            "SELECT users.* FROM tokens JOIN users ON users.id = user_id WHERE hash = $1",
        );
        query
            .bind(hash)
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .map(User::from_row)
            .transpose()
    }

    pub async fn api_tokens(&self, user: UserId) -> Result<Vec<Token>> {
        let sql =
            "SELECT hash, label, created_at FROM tokens WHERE user_id = $1 AND label IS NOT NULL
            ORDER BY created_at";
        let rows = sqlx::query_as(sql).bind(user.0).fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(hash, label, created_at)| Token { hash, label, created_at })
            .collect())
    }

    pub async fn delete_token(&self, hash: &str) -> Result<()> {
        sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(hash).execute(&self.writer).await?;
        Ok(())
    }

    /// Returns the hashes of the sessions that ended. API tokens stay.
    pub async fn delete_sessions(&self, user: UserId) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "DELETE FROM tokens WHERE user_id = $1 AND label IS NULL RETURNING hash",
        );
        Ok(query.bind(user.0).fetch_all(&self.writer).await?)
    }

    /// Deletes sessions made before `time`, and guests from before it who can never return and finished no game.
    pub async fn expire_sessions(&self, time: i64) -> Result<()> {
        let sessions = "DELETE FROM tokens WHERE label IS NULL AND created_at < $1";
        let guests = "DELETE FROM users WHERE guest = 1 AND created_at < $1
            AND NOT EXISTS (SELECT 1 FROM results WHERE user_id = users.id)";
        for sql in [sessions, guests] {
            sqlx::query(sql).bind(time).execute(&self.writer).await?;
        }
        Ok(())
    }
}
