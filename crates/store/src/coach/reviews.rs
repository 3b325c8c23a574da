//! The games that each user has brought to the coach, and their reports.

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::cards;
use crate::database::text::from_word;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewCounts {
    pub all: u32,
    pub reviewed: u32,
    pub queued: u32,
}

impl ReviewRecord {
    fn from_row(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            id: from_word(row.try_get("id")?)?,
            user: UserId(row.try_get("user_id")?),
            added_at: row.try_get("added_at")?,
            game: serde_json::from_str(row.try_get("game")?)?,
            report: row.try_get("report")?,
        })
    }
}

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
        let query = sqlx::query("SELECT * FROM reviews WHERE id = $1").bind(id.as_str());
        query.fetch_optional(&self.readers).await?.as_ref().map(ReviewRecord::from_row).transpose()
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
        let query = sqlx::query(sql).bind(user.0).bind(at).bind(id).bind(i64::from(limit));
        query.fetch_all(&self.readers).await?.iter().map(ReviewRecord::from_row).collect()
    }

    pub async fn review_counts(&self, user: UserId) -> Result<ReviewCounts> {
        let sql = "SELECT COUNT(*), COUNT(report), COUNT(review_id)
            FROM reviews LEFT JOIN review_queue ON review_id = id WHERE reviews.user_id = $1";
        let (all, reviewed, queued): (i64, i64, i64) =
            sqlx::query_as(sql).bind(user.0).fetch_one(&self.readers).await?;
        Ok(ReviewCounts { all: all as u32, reviewed: reviewed as u32, queued: queued as u32 })
    }

    /// The report of anybody's game with the same moves as this one.
    pub async fn twin_report(&self, id: ReviewId) -> Result<Option<String>> {
        let sql = "SELECT report FROM reviews WHERE report IS NOT NULL
            AND moves_hash = (SELECT moves_hash FROM reviews WHERE id = $1) LIMIT 1";
        Ok(sqlx::query_scalar(sql).bind(id.as_str()).fetch_optional(&self.readers).await?)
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
        let query = sqlx::query("DELETE FROM reviews WHERE user_id = $1 AND id = $2");
        query.bind(user.0).bind(id.as_str()).execute(&mut *transaction).await?;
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
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM reviews WHERE user_id = $1");
    let kept: i64 = count.bind(user.0).fetch_one(&mut *transaction).await?;
    let mut added = Added::default();
    for (earlier, review) in (0..).zip(reviews) {
        if let Some(id) = find(&mut *transaction, user, &review.fingerprint).await? {
            revise(transaction, user, id, |game| review.complete(game)).await?;
            added.known += 1;
        } else if kept + i64::from(added.new) >= i64::from(most) {
            added.without_room += 1;
        } else {
            let sql = "INSERT INTO reviews (id, user_id, fingerprint, moves_hash, added_at, game)
                    VALUES ($1, $2, $3, $4, $5, $6)";
            let query = sqlx::query(sql).bind(review.id.as_str()).bind(user.0);
            let query = query.bind(review.fingerprint.as_str()).bind(review.moves_hash.as_str());
            let query = query.bind(at - earlier).bind(serde_json::to_string(&review.game)?);
            query.execute(&mut *transaction).await?;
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
    let query = sqlx::query_scalar("SELECT game FROM reviews WHERE user_id = $1 AND id = $2");
    let json: Option<String> =
        query.bind(user.0).bind(id.as_str()).fetch_optional(&mut *connection).await?;
    let Some(json) = json else { return Ok(()) };
    let old: ReviewedGame = serde_json::from_str(&json)?;
    let mut game = old.clone();
    change(&mut game);
    if matches!(old.provenance, Provenance::Played(_)) {
        game.side = old.side;
    }
    if game == old {
        return Ok(());
    }
    let query = sqlx::query("UPDATE reviews SET game = $2 WHERE id = $1").bind(id.as_str());
    query.bind(serde_json::to_string(&game)?).execute(&mut *connection).await?;
    if game.side != old.side {
        cards::remove(connection, user, id).await?;
        // Leaving the queue ends the lease of a worker who has read the old side.
        for sql in [
            "DELETE FROM review_queue WHERE review_id = $1",
            "UPDATE reviews SET report = NULL WHERE id = $1",
        ] {
            sqlx::query(sql).bind(id.as_str()).execute(&mut *connection).await?;
        }
    }
    Ok(())
}

async fn find(
    from: impl sqlx::Executor<'_, Database = sqlx::Any>,
    user: UserId,
    fingerprint: &str,
) -> Result<Option<ReviewId>> {
    let query =
        sqlx::query_scalar("SELECT id FROM reviews WHERE user_id = $1 AND fingerprint = $2");
    query.bind(user.0).bind(fingerprint).fetch_optional(from).await?.map(from_word).transpose()
}
