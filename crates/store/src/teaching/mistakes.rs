//! The coach's findings over a whole class. Each query looks at the reviews that were added after `since`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ClassId, Result, ReviewTally, ReviewedGame, Store};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct MistakeKind {
    /// None where no cause was proved.
    #[ts(optional = nullable)]
    pub motif: Option<String>,
    /// Whether the motif was the pupil's to play, and not the opponent's.
    pub missed: bool,
}

pub struct SharedMistakes {
    pub kind: MistakeKind,
    pub count: u32,
    pub pupils: u32,
    /// In points of winning chances.
    pub cost: u32,
}

/// One that has a clear answer.
pub struct ClassMistake {
    pub game: ReviewedGame,
    pub ply: usize,
    /// In UCI with spaces between, the best first.
    pub answers: String,
}

from_row!(MistakeKind { motif, missed });
from_row!(SharedMistakes { count, pupils, cost: total; kind });
from_row!(ClassMistake { game, ply, answers });

/// Positions are chosen among so many of the latest mistakes, so that a long history costs no more time.
const LATEST_MISTAKES: u32 = 2000;

impl Store {
    pub async fn class_review_counts(&self, class: ClassId, since: i64) -> Result<ReviewTally> {
        let sql = "WITH pupils AS (SELECT id FROM users WHERE class_id = $1) SELECT
            (SELECT COUNT(*) FROM reviews WHERE user_id IN (SELECT id FROM pupils) AND added_at > $2) AS added,
            COUNT(*), COUNT(review_id) FROM reviews LEFT JOIN review_queue ON review_id = id
            WHERE reviews.user_id IN (SELECT id FROM pupils) AND added_at > $2 AND report IS NULL";
        let (all, waiting, queued): (u32, u32, u32) =
            query!(sql, class, since).one(&self.readers).await?;
        Ok(ReviewTally { all, reviewed: all - waiting, queued })
    }

    /// The costliest first.
    pub async fn shared_mistakes(&self, class: ClassId, since: i64) -> Result<Vec<SharedMistakes>> {
        let sql = "WITH by_pupil AS (SELECT motif, missed, COUNT(*) AS times, SUM(cost) AS lost FROM mistakes
                WHERE user_id IN (SELECT id FROM users WHERE class_id = $1) AND added_at > $2
                GROUP BY user_id, motif, missed)
            SELECT motif, missed, CAST(SUM(times) AS BIGINT) AS count, COUNT(*) AS pupils, CAST(SUM(lost) AS BIGINT) AS total
            FROM by_pupil GROUP BY motif, missed ORDER BY total DESC, COALESCE(motif, ''), missed";
        query!(sql, class, since).all(&self.readers).await
    }

    /// The `most` instructive of a kind: positions that several went wrong in, and then each pupil's costliest in turn.
    pub async fn class_mistakes(
        &self,
        class: ClassId,
        since: i64,
        kind: &MistakeKind,
        most: u32,
    ) -> Result<Vec<ClassMistake>> {
        let sql = "WITH found AS (SELECT review_id, ply, cost, user_id AS pupil, position_id FROM mistakes
                WHERE user_id IN (SELECT id FROM users WHERE class_id = $1) AND added_at > $2
                AND COALESCE(motif, '') = $3 AND missed = $4 ORDER BY added_at DESC, review_id, ply LIMIT $6),
            ranked AS (SELECT review_id, ply, cost, answers,
                COUNT(*) OVER (PARTITION BY found.position_id) AS times,
                ROW_NUMBER() OVER (PARTITION BY found.position_id ORDER BY cost DESC, review_id, ply) AS twin,
                ROW_NUMBER() OVER (PARTITION BY pupil ORDER BY cost DESC, review_id, ply) AS turn
                FROM found CROSS JOIN drill_cards AS card
                WHERE card.user_id = pupil AND source = 'mistake' AND card.position_id = found.position_id),
            chosen AS (SELECT * FROM ranked WHERE twin = 1 ORDER BY times DESC, turn, cost DESC, review_id LIMIT $5)
            SELECT game, ply, answers FROM chosen JOIN reviews ON id = review_id
            ORDER BY times DESC, turn, cost DESC, review_id";
        let motif = kind.motif.as_deref().unwrap_or_default();
        query!(sql, class, since, motif, kind.missed, most, LATEST_MISTAKES)
            .all(&self.readers)
            .await
    }
}
