//! Sessions and API tokens, of which only hashes are stored.

use crate::{Result, Store, User, UserId, now};

/// An API token.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub hash: String,
    pub label: String,
    pub created_at: i64,
}

pub struct TokenHolder {
    pub user: User,
    /// If not, [`Store::renew_token`] is due.
    pub used_today: bool,
    /// As in [`Memberships`](crate::Memberships).
    pub class_changes: i64,
}

from_row!(Token { hash, label, created_at });
from_row!(TokenHolder { used_today, class_changes; user });

impl Store {
    /// An API token has a label; a browser's session has none.
    pub async fn add_token(&self, user: UserId, hash: &str, label: Option<&str>) -> Result<()> {
        let sql = "INSERT INTO tokens (hash, user_id, label, created_at, used_on)
            VALUES ($1, $2, $3, $4, (SELECT days_run FROM settings))";
        query!(sql, hash, user, label, now()).run(&self.writer).await
    }

    pub async fn token_holder(&self, hash: &str) -> Result<Option<TokenHolder>> {
        let sql = "SELECT users.*, (SELECT COUNT(*) FROM settings WHERE days_run = used_on) AS used_today,
            (SELECT class_changes FROM settings) AS class_changes
            FROM tokens JOIN users ON users.id = user_id WHERE hash = $1";
        query!(sql, hash).first(&self.readers).await
    }

    pub async fn token_owner(&self, hash: &str) -> Result<Option<User>> {
        Ok(self.token_holder(hash).await?.map(|holder| holder.user))
    }

    pub async fn api_tokens(&self, user: UserId) -> Result<Vec<Token>> {
        let sql =
            "SELECT hash, label, created_at FROM tokens WHERE user_id = $1 AND label IS NOT NULL
            ORDER BY created_at";
        query!(sql, user).all(&self.readers).await
    }

    pub async fn delete_token(&self, hash: &str) -> Result<()> {
        query!("DELETE FROM tokens WHERE hash = $1", hash).run(&self.writer).await
    }

    /// Returns the hashes of the sessions that ended. API tokens stay.
    pub async fn delete_sessions(&self, user: UserId) -> Result<Vec<String>> {
        let sql = "DELETE FROM tokens WHERE user_id = $1 AND label IS NULL RETURNING hash";
        query!(sql, user).all(&self.writer).await
    }
}
