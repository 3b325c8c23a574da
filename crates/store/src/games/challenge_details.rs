//! A challenge's name, deadline and reason for declining, and the colour that is chosen after it was made.

use crate::{Color, Error, GameId, GameSetup, Result, Store, UserId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChallengeDetails {
    pub name: Option<String>,
    pub expires_at: Option<i64>,
    pub decline_reason: Option<String>,
}

from_row!(ChallengeDetails { name, expires_at, decline_reason });

impl Store {
    pub async fn challenge_details(&self, id: GameId) -> Result<ChallengeDetails> {
        let sql = "SELECT name, expires_at, decline_reason FROM challenge_details WHERE challenge_id = $1";
        Ok(query!(sql, id).first(&self.readers).await?.unwrap_or_default())
    }

    /// Adds those that are given to those that are there.
    pub async fn add_challenge_details(&self, id: GameId, new: ChallengeDetails) -> Result<()> {
        let sql = "INSERT INTO challenge_details (challenge_id, name, expires_at, decline_reason)
            VALUES ($1, $2, $3, $4) ON CONFLICT (challenge_id) DO UPDATE SET
            name = COALESCE($2, challenge_details.name), expires_at = COALESCE($3, challenge_details.expires_at),
            decline_reason = COALESCE($4, challenge_details.decline_reason)";
        query!(sql, id, new.name, new.expires_at, new.decline_reason).run(&self.writer).await
    }

    /// The open challenges whose deadline has come, each with its maker.
    pub async fn overdue_challenges(&self, now: i64) -> Result<Vec<(GameId, UserId)>> {
        let sql = "SELECT id, from_id FROM challenge_details JOIN challenges ON id = challenge_id
            WHERE expires_at <= $1 AND status = 'open'";
        query!(sql, now).all(&self.readers).await
    }

    /// Gives the maker of an open challenge a colour. It is a conflict if they have one already.
    pub async fn settle_challenger_color(&self, id: GameId, color: Color) -> Result<()> {
        let old: String =
            query!("SELECT setup FROM challenges WHERE id = $1", id).one(&self.readers).await?;
        let mut setup: GameSetup = serde_json::from_str(&old)?;
        if setup.color.replace(color).is_some() {
            return Err(Error::Conflict);
        }
        let sql =
            "UPDATE challenges SET setup = $3 WHERE id = $1 AND setup = $2 AND status = 'open'";
        query!(sql, id, old, serde_json::to_string(&setup)?).must_change(&self.writer).await
    }
}
