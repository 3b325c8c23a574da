//! Sessions and API tokens, of which only hashes are stored.

use sqlx::Row;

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

impl Store {
    /// An API token has a label; a browser's session has none.
    pub async fn add_token(&self, user: UserId, hash: &str, label: Option<&str>) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO tokens (hash, user_id, label, created_at, used_on)
            VALUES ($1, $2, $3, $4, (SELECT days_run FROM settings))",
        );
        query.bind(hash).bind(user.0).bind(label).bind(now()).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn token_holder(&self, hash: &str) -> Result<Option<TokenHolder>> {
        let sql = "SELECT users.*, (SELECT days_run FROM settings) - used_on AS idle_days,
            (SELECT class_changes FROM settings) AS class_changes
            FROM tokens JOIN users ON users.id = user_id WHERE hash = $1";
        let Some(row) = sqlx::query(sql).bind(hash).fetch_optional(&self.readers).await? else {
            return Ok(None);
        };
        let used_today = row.try_get::<i64, _>("idle_days")? == 0;
        let class_changes = row.try_get("class_changes")?;
        Ok(Some(TokenHolder { user: User::from_row(&row)?, used_today, class_changes }))
    }

    pub async fn token_owner(&self, hash: &str) -> Result<Option<User>> {
        Ok(self.token_holder(hash).await?.map(|holder| holder.user))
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
}
