//! Accounts that have declared themselves to be programs.

use super::name_key;
use crate::{Result, Store, User, UserId};

impl Store {
    pub async fn add_bot(&self, user: UserId) -> Result<()> {
        let query = sqlx::query("INSERT INTO bots (user_id) VALUES ($1) ON CONFLICT DO NOTHING");
        query.bind(user.0).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn is_bot(&self, name: &str) -> Result<bool> {
        let sql = "SELECT id FROM users JOIN bots ON user_id = id WHERE name_key = $1";
        Ok(sqlx::query(sql).bind(name_key(name)).fetch_optional(&self.readers).await?.is_some())
    }

    /// By name.
    pub async fn bots(&self) -> Result<Vec<User>> {
        let sql = "SELECT * FROM users WHERE id IN (SELECT user_id FROM bots) ORDER BY name_key";
        sqlx::query(sql).fetch_all(&self.readers).await?.iter().map(User::from_row).collect()
    }
}
