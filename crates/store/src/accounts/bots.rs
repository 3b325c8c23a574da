//! Accounts that have declared themselves to be programs.

use super::name_key;
use crate::{Result, Store, User, UserId};

impl Store {
    pub async fn add_bot(&self, user: UserId) -> Result<()> {
        query!("INSERT INTO bots (user_id) VALUES ($1) ON CONFLICT DO NOTHING", user)
            .run(&self.writer)
            .await
    }

    pub async fn is_bot(&self, name: &str) -> Result<bool> {
        let sql = "SELECT id FROM users JOIN bots ON user_id = id WHERE name_key = $1";
        Ok(query!(sql, name_key(name)).first::<UserId>(&self.readers).await?.is_some())
    }

    /// By name.
    pub async fn bots(&self) -> Result<Vec<User>> {
        let sql = "SELECT * FROM users WHERE id IN (SELECT user_id FROM bots) ORDER BY name_key";
        query!(sql).all(&self.readers).await
    }
}
