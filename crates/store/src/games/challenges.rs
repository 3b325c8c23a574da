//! Challenges and invitations. They are stored, so that a link still works after a restart.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use ts_rs::TS;

use super::job::Job;
use crate::database::bulk;
use crate::database::cell::word;
use crate::{Color, Error, GameId, Result, Store, UserId, Variant, now};

/// A rated game is standard chess from the start, between two accounts, with the same clock for both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameSetup {
    /// Such as `5+3`, `5d3` (delay), `40/90+30,30+30` (periods) or `5+3:3+0` (White's, then Black's).
    pub clock: Option<String>,
    pub rated: bool,
    /// The colour of whoever asks. None draws lots.
    pub color: Option<Color>,
    pub variant: Variant,
    /// None is the usual start, or a random one in Chess960.
    pub fen: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ChallengeStatus {
    Open,
    Accepted,
    Declined,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeRecord {
    pub id: GameId,
    pub from: UserId,
    /// None for an invitation by link.
    pub to: Option<UserId>,
    pub setup: GameSetup,
    pub status: ChallengeStatus,
    pub created_at: i64,
}

from_row!(ChallengeRecord { id, from: from_id, to: to_id, setup, status, created_at });

impl Store {
    /// Returns false, and stores nothing, if the sender already has `limit` open.
    pub async fn add_challenge(&self, challenge: &ChallengeRecord, limit: u32) -> Result<bool> {
        let job = Job { challenge: Some((Box::new(challenge.clone()), limit)), ..Job::default() };
        match self.journal.write(job).await {
            Err(Error::Conflict) => Ok(false),
            written => written.map(|_| true),
        }
    }

    pub async fn challenge(&self, id: GameId) -> Result<Option<ChallengeRecord>> {
        query!("SELECT * FROM challenges WHERE id = $1", id).first(&self.readers).await
    }

    /// The newest of those sent and received.
    pub async fn open_challenges(&self, user: UserId, limit: u32) -> Result<Vec<ChallengeRecord>> {
        let sql = "SELECT * FROM challenges WHERE (from_id = $1 AND status = 'open') OR (to_id = $1 AND status = 'open')
            ORDER BY created_at DESC LIMIT $2";
        query!(sql, user, limit).all(&self.readers).await
    }

    /// A challenge that is no longer open is a conflict.
    pub async fn close_challenge(&self, id: GameId, status: ChallengeStatus) -> Result<()> {
        let sql = "UPDATE challenges SET status = $2 WHERE id = $1 AND status = 'open'";
        query!(sql, id, word(status)).must_change(&self.writer).await
    }

    /// Call this every hour. A challenge goes when both the calls and the time of day say that its `life` is over, so
    /// neither a pause nor a jump of the clock ends it early.
    pub async fn expire_challenges(&self, life: Duration) -> Result<()> {
        let sql = "DELETE FROM challenges WHERE sweeps >= $1 AND created_at < $2";
        query!(sql, life.as_secs() / 3600, now() - life.as_millis() as i64)
            .run(&self.writer)
            .await?;
        query!("UPDATE challenges SET sweeps = sweeps + 1").run(&self.writer).await
    }
}

/// One more than the sender's `limit` is a conflict. The sender must be locked.
pub(super) async fn insert(
    transaction: &mut AnyConnection,
    challenge: &ChallengeRecord,
    limit: u32,
) -> Result<()> {
    let ChallengeRecord { id, from, to, setup, status, created_at } = challenge;
    let sql = "INSERT INTO challenges (id, from_id, to_id, setup, status, created_at) SELECT $1, $2, $3, $4, $5, $6
        WHERE (SELECT COUNT(*) FROM challenges WHERE from_id = $2 AND status = 'open') < $7";
    let setup = serde_json::to_string(setup)?;
    query!(sql, id, from, to, setup, word(status), created_at, limit).must_change(transaction).await
}

/// A challenge that is no longer open is a conflict.
pub(super) async fn accept(transaction: &mut AnyConnection, ids: Vec<GameId>) -> Result<()> {
    let sql = "UPDATE challenges SET status = 'accepted' WHERE id IN (VALUES) AND status = 'open'";
    let ids: Vec<_> = ids.into_iter().map(|id| cells![id]).collect();
    let accepted = bulk::execute(transaction, sql, &ids).await?;
    if accepted == ids.len() { Ok(()) } else { Err(Error::Conflict) }
}
