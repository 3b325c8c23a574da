//! The reviews of games that were played elsewhere.

use crate::{Result, ReviewId, Store, UserId};

impl Store {
    /// Newest first. Quotes within JSON's text are escaped, so no tag or comment can match.
    pub async fn imported_reviews(&self, user: UserId) -> Result<Vec<ReviewId>> {
        let sql = r#"SELECT id FROM reviews WHERE user_id = $1 AND game LIKE '%"provenance":{"imported"%'
            ORDER BY added_at DESC, id DESC"#;
        query!(sql, user).all(&self.readers).await
    }
}
