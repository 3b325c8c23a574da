//! What goes when it is not used. Age is counted in days on which a server ran, which no jump of a clock can inflate.

use crate::{Result, Store, User};

const DAY: i64 = 24 * 3600 * 1000;

impl Store {
    /// Counts one more day if the date at `time` is not the one counted last, however far from it.
    pub async fn count_day(&self, time: i64) -> Result<()> {
        let sql =
            "UPDATE settings SET days_run = days_run + 1, last_date = $1 WHERE last_date <> $1";
        query!(sql, time / DAY).run(&self.writer).await
    }

    /// Notes that a token, and so its owner, has been used today.
    pub async fn renew_token(&self, hash: &str) -> Result<()> {
        let token = "UPDATE tokens SET used_on = (SELECT days_run FROM settings) WHERE hash = $1";
        let owner = "UPDATE users SET seen_on = (SELECT days_run FROM settings)
            WHERE id = (SELECT user_id FROM tokens WHERE hash = $1)";
        let mut transaction = self.begin().await?;
        for sql in [owner, token] {
            query!(sql, hash).run(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Deletes the sessions that have not been used for more than `days`. API tokens stay.
    pub async fn expire_sessions(&self, days: u32) -> Result<()> {
        let sql = "DELETE FROM tokens WHERE label IS NULL AND used_on < (SELECT days_run FROM settings) - $1";
        query!(sql, days).run(&self.writer).await
    }

    /// The guests who have not been seen for more than `days`.
    pub async fn abandoned_guests(&self, days: u32) -> Result<Vec<User>> {
        let sql = "SELECT * FROM users WHERE guest = 1 AND seen_on < (SELECT days_run FROM settings) - $1";
        query!(sql, days).all(&self.readers).await
    }
}
