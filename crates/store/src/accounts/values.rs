//! Small pieces of JSON that the web app keeps for a user.

use crate::database::lock_users;
use crate::{Result, Store, UserId};

impl Store {
    pub async fn values(&self, user: UserId) -> Result<Vec<(String, String)>> {
        let query =
            sqlx::query_as("SELECT name, json FROM user_values WHERE user_id = $1").bind(user.0);
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// Returns false, and stores nothing, if the user would have more than `limit` values or `characters` in all.
    pub async fn set_value(
        &self,
        user: UserId,
        name: &str,
        json: &str,
        limit: u32,
        characters: u32,
    ) -> Result<bool> {
        let sql = "INSERT INTO user_values (user_id, name, json)
            SELECT $1, $2, $3 WHERE (
                SELECT COUNT(*) < $4 AND COALESCE(SUM(LENGTH(json)), 0) + LENGTH($3) <= $5
                FROM user_values WHERE user_id = $1 AND name <> $2)
            ON CONFLICT (user_id, name) DO UPDATE SET json = excluded.json";
        let query = sqlx::query(sql).bind(user.0).bind(name).bind(json).bind(i64::from(limit));
        let mut transaction = self.begin().await?;
        lock_users(&mut transaction, &[user]).await?;
        let written = query.bind(i64::from(characters)).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(written.rows_affected() == 1)
    }

    pub async fn delete_value(&self, user: UserId, name: &str) -> Result<()> {
        let query = sqlx::query("DELETE FROM user_values WHERE user_id = $1 AND name = $2")
            .bind(user.0)
            .bind(name);
        query.execute(&self.writer).await?;
        Ok(())
    }
}
