//! Passwords that were set behind the running servers' backs.

use crate::{Result, Store, UserId, now};

impl Store {
    pub async fn note_password_reset(&self, user: UserId) -> Result<()> {
        let sql = "INSERT INTO live_password_resets (user_id, reset_at) VALUES ($1, $2)
            ON CONFLICT (user_id) DO UPDATE SET reset_at = excluded.reset_at";
        query!(sql, user, now()).run(&self.writer).await
    }

    /// Each user's last one, with its time.
    pub async fn password_resets(&self) -> Result<Vec<(UserId, i64)>> {
        query!("SELECT user_id, reset_at FROM live_password_resets").all(&self.readers).await
    }
}
