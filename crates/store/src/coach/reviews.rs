//! The games that each user has brought to the coach, and their reports.

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use ts_rs::TS;

use super::cards;
use crate::{Color, GameId, Result, Store, UserId, Variant};

/// A review's id has the form of a game's, but is never the same.
pub type ReviewId = GameId;

/// Stored as JSON for good: add fields with defaults, and rename none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedGame {
    /// The [`ReviewedGame::VERSION`] that wrote it.
    pub version: u32,
    pub variant: Variant,
    pub fen: String,
    /// In UCI, with spaces between.
    pub moves: String,
    /// As PGN writes it, such as `1-0`.
    pub result: String,
    /// As `2026-12-25`.
    pub date: Option<String>,
    /// The side that the user played, if any.
    pub side: Option<Color>,
    pub provenance: Provenance,
    /// An imported game whole, with its comments and clock times; early imports have none. Of a game played here,
    /// the notes that an imported copy has brought.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pgn: Option<String>,
}

impl ReviewedGame {
    pub const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Provenance {
    /// The names stay with the game, so that a deleted account leaves none behind.
    Played(GameId),
    /// With the PGN tags that are worth keeping.
    Imported(Vec<(String, String)>),
}

pub struct NewReview {
    pub id: ReviewId,
    /// A user has at most one review with each.
    pub fingerprint: String,
    /// Games with the same one can share a report.
    pub moves_hash: String,
    pub game: ReviewedGame,
    /// Whether its side overrules that of the same game, if the user has it.
    pub corrects_side: bool,
}

impl NewReview {
    fn complete(&self, known: &mut ReviewedGame) {
        if self.corrects_side {
            known.side = self.game.side;
        }
        known.take_notes(&self.game);
    }
}

#[derive(Clone, Debug)]
pub struct ReviewRecord {
    pub id: ReviewId,
    pub user: UserId,
    pub added_at: i64,
    pub game: ReviewedGame,
    /// The coach's JSON, which carries its own version.
    pub report: Option<String>,
}

/// What became of some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub new: u32,
    pub known: u32,
    pub without_room: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ReviewTally {
    pub all: u32,
    pub reviewed: u32,
    pub queued: u32,
}

from_row!(ReviewRecord { id, user: user_id, added_at, game, report });

impl Store {
    /// Adds the games that the user does not have yet, until they have `most`. They are listed in
    /// the order given, as if the first had been added at `at`. A game that they have
    /// gains the notes that it lacked.
    pub async fn add_reviews(
        &self,
        user: UserId,
        reviews: &[NewReview],
        at: i64,
        most: u32,
    ) -> Result<Added> {
        let mut transaction = self.begin_for(user).await?;
        let added = add(&mut transaction, user, reviews, at, most).await?;
        transaction.commit().await?;
        Ok(added)
    }

    pub async fn review_of(&self, user: UserId, fingerprint: &str) -> Result<Option<ReviewId>> {
        find(&self.readers, user, fingerprint).await
    }

    pub async fn review(&self, id: ReviewId) -> Result<Option<ReviewRecord>> {
        query!("SELECT * FROM reviews WHERE id = $1", id).first(&self.readers).await
    }

    /// Newest first, and only those that come after `before`, which is a time of adding and an id.
    pub async fn reviews(
        &self,
        user: UserId,
        before: Option<(i64, ReviewId)>,
        limit: u32,
    ) -> Result<Vec<ReviewRecord>> {
        let sql = "SELECT * FROM reviews WHERE user_id = $1 AND (added_at, id) < ($2, $3)
            ORDER BY added_at DESC, id DESC LIMIT $4";
        let (at, id) = before.map_or((i64::MAX, String::new()), |(at, id)| (at, id.into()));
        query!(sql, user, at, id, limit).all(&self.readers).await
    }

    pub async fn review_counts(&self, user: UserId) -> Result<ReviewTally> {
        let sql = "SELECT COUNT(*), COUNT(report), COUNT(review_id)
            FROM reviews LEFT JOIN review_queue ON review_id = id WHERE reviews.user_id = $1";
        let (all, reviewed, queued) = query!(sql, user).one(&self.readers).await?;
        Ok(ReviewTally { all, reviewed, queued })
    }

    /// The report of anybody's game with the same moves as this one.
    pub async fn twin_report(&self, id: ReviewId) -> Result<Option<String>> {
        let sql = "SELECT report FROM reviews WHERE report IS NOT NULL
            AND moves_hash = (SELECT moves_hash FROM reviews WHERE id = $1) LIMIT 1";
        query!(sql, id).first(&self.readers).await
    }

    /// Says which side of an imported game the user played. If that is news, it must be reviewed again.
    pub async fn set_side(&self, user: UserId, id: ReviewId, side: Option<Color>) -> Result<()> {
        let mut transaction = self.begin_for(user).await?;
        revise(&mut transaction, user, id, |game| game.side = side).await?;
        Ok(transaction.commit().await?)
    }

    /// Its mistakes go too, and the cards that no other game shares.
    pub async fn delete_review(&self, user: UserId, id: ReviewId) -> Result<()> {
        let mut transaction = self.begin_for(user).await?;
        cards::remove(&mut transaction, user, id).await?;
        query!("DELETE FROM reviews WHERE user_id = $1 AND id = $2", user, id)
            .run(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }
}

pub(super) async fn add(
    transaction: &mut AnyConnection,
    user: UserId,
    reviews: &[NewReview],
    at: i64,
    most: u32,
) -> Result<Added> {
    let kept: u32 = query!("SELECT COUNT(*) FROM reviews WHERE user_id = $1", user)
        .one(&mut *transaction)
        .await?;
    let mut added = Added::default();
    for (earlier, review) in (0..).zip(reviews) {
        if let Some(id) = find(&mut *transaction, user, &review.fingerprint).await? {
            revise(transaction, user, id, |game| review.complete(game)).await?;
            added.known += 1;
        } else if kept + added.new >= most {
            added.without_room += 1;
        } else {
            let sql = "INSERT INTO reviews (id, user_id, fingerprint, moves_hash, added_at, game)
                    VALUES ($1, $2, $3, $4, $5, $6)";
            let NewReview { id, fingerprint, moves_hash, game, .. } = review;
            let game = serde_json::to_string(game)?;
            query!(sql, id, user, fingerprint, moves_hash, at - earlier, game)
                .run(&mut *transaction)
                .await?;
            added.new += 1;
        }
    }
    Ok(added)
}

/// Changes a game's notes, or an imported one's side, with which its mistakes are other ones.
async fn revise(
    connection: &mut AnyConnection,
    user: UserId,
    id: ReviewId,
    change: impl FnOnce(&mut ReviewedGame),
) -> Result<()> {
    let stored = query!("SELECT game FROM reviews WHERE user_id = $1 AND id = $2", user, id);
    let Some(old) = stored.first::<ReviewedGame>(&mut *connection).await? else { return Ok(()) };
    let mut game = old.clone();
    change(&mut game);
    if matches!(old.provenance, Provenance::Played(_)) {
        game.side = old.side;
    }
    if game == old {
        return Ok(());
    }
    let json = serde_json::to_string(&game)?;
    query!("UPDATE reviews SET game = $2 WHERE id = $1", id, json).run(&mut *connection).await?;
    if game.side != old.side {
        cards::remove(connection, user, id).await?;
        // Leaving the queue ends the lease of a worker who has read the old side.
        for sql in [
            "DELETE FROM review_queue WHERE review_id = $1",
            "UPDATE reviews SET report = NULL WHERE id = $1",
        ] {
            query!(sql, id).run(&mut *connection).await?;
        }
    }
    Ok(())
}

async fn find(
    from: impl sqlx::Executor<'_, Database = sqlx::Any>,
    user: UserId,
    fingerprint: &str,
) -> Result<Option<ReviewId>> {
    let sql = "SELECT id FROM reviews WHERE user_id = $1 AND fingerprint = $2";
    query!(sql, user, fingerprint).first(from).await
}
