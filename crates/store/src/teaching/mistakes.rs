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

/// The tables of a class's mistakes, in the order in which to read them: SQLite keeps that of a `CROSS JOIN`.
macro_rules! class_mistakes {
    ($columns:literal, $rest:literal) => {
        concat!(
            $columns,
            " FROM users CROSS JOIN reviews CROSS JOIN mistakes
            WHERE class_id = $1 AND reviews.user_id = users.id AND added_at > $2 AND review_id = reviews.id ",
            $rest
        )
    };
}

impl Store {
    pub async fn class_review_counts(&self, class: ClassId, since: i64) -> Result<ReviewTally> {
        let sql = "SELECT COUNT(*), COUNT(CASE WHEN report IS NOT NULL THEN 1 END), COUNT(review_id)
            FROM users JOIN reviews ON reviews.user_id = users.id LEFT JOIN review_queue ON review_id = reviews.id
            WHERE class_id = $1 AND added_at > $2";
        let (all, reviewed, queued) = query!(sql, class, since).one(&self.readers).await?;
        Ok(ReviewTally { all, reviewed, queued })
    }

    /// The costliest first.
    pub async fn shared_mistakes(&self, class: ClassId, since: i64) -> Result<Vec<SharedMistakes>> {
        let sql = class_mistakes!(
            "SELECT motif, missed, COUNT(*) AS count, COUNT(DISTINCT users.id) AS pupils, CAST(SUM(cost) AS BIGINT) AS total",
            "GROUP BY motif, missed ORDER BY total DESC, COALESCE(motif, ''), missed"
        );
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
        let sql = class_mistakes!(
            "WITH found AS (SELECT review_id, ply, cost, users.id AS pupil, position_id",
            "AND COALESCE(motif, '') = $3 AND missed = $4),
            ranked AS (SELECT review_id, ply, cost, answers,
                COUNT(*) OVER (PARTITION BY found.position_id) AS times,
                ROW_NUMBER() OVER (PARTITION BY found.position_id ORDER BY cost DESC, review_id, ply) AS twin,
                ROW_NUMBER() OVER (PARTITION BY pupil ORDER BY cost DESC, review_id, ply) AS turn
                FROM found JOIN drill_cards AS card
                ON card.user_id = pupil AND source = 'mistake' AND card.position_id = found.position_id),
            chosen AS (SELECT * FROM ranked WHERE twin = 1 ORDER BY times DESC, turn, cost DESC, review_id LIMIT $5)
            SELECT game, ply, answers FROM chosen JOIN reviews ON id = review_id
            ORDER BY times DESC, turn, cost DESC, review_id"
        );
        let motif = kind.motif.as_deref().unwrap_or_default();
        query!(sql, class, since, motif, kind.missed, most).all(&self.readers).await
    }
}
