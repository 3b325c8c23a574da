//! Reviews of games that have just ended.

use super::reviews;
use crate::database::lock_users;
use crate::{NewReview, PendingResult, Result, Store, UserId, now};

impl Store {
    /// Takes `result`, and adds each player's review unless they have `most`. A second time, it is a conflict.
    pub async fn add_played_reviews(
        &self,
        result: PendingResult,
        new: &[(UserId, NewReview)],
        most: u32,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        lock_users(&mut transaction, &Vec::from_iter(new.iter().map(|(user, _)| *user))).await?;
        result.take(&mut transaction).await?;
        for (user, review) in new {
            reviews::add(&mut transaction, *user, std::slice::from_ref(review), now(), most)
                .await?;
        }
        Ok(transaction.commit().await?)
    }
}
