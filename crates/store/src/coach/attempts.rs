//! Which puzzles a user has tried, and their puzzle rating.

use serde::Serialize;
use sqlx::{Any, Executor};

use crate::database::cell::word;
use crate::{Query, Rating, Result, Store, UserId, now};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum PuzzleOutcome {
    Solved,
    Failed,
    /// A hint came before either, so the puzzle leaves the rating alone.
    Hinted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

impl Rating {
    /// A newcomer's first puzzles suit a beginner. The deviation is wide, so that others climb fast.
    pub const FIRST_PUZZLE: Rating = Rating { rating: 600.0, ..Rating::NEW };
}

impl Store {
    pub async fn puzzle_rating(&self, user: UserId) -> Result<Option<Rating>> {
        read(&self.readers, user).await
    }

    pub async fn has_tried(&self, user: UserId, puzzle: &str) -> Result<bool> {
        let sql = "SELECT COUNT(*) FROM puzzle_attempts WHERE user_id = $1 AND puzzle_id = $2";
        query!(sql, user, puzzle).one(&self.readers).await
    }

    /// The puzzles last tried before `before`, newest first: each id and time, and whether the first try solved it.
    pub async fn puzzle_attempts(
        &self,
        user: UserId,
        before: i64,
    ) -> Result<Vec<(String, i64, bool)>> {
        let sql = "SELECT puzzle_id, played_at, CASE WHEN outcome = $3 THEN 1 ELSE 0 END FROM puzzle_attempts
            WHERE user_id = $1 AND played_at < $2 ORDER BY played_at DESC";
        query!(sql, user, before, word(PuzzleOutcome::Solved)).all(&self.readers).await
    }

    /// How many puzzles the user has failed and not solved unaided since, and the one tried longest ago.
    pub async fn puzzles_to_review(&self, user: UserId) -> Result<(u32, Option<String>)> {
        let sql =
            "SELECT COUNT(*) OVER (), puzzle_id FROM puzzle_attempts JOIN puzzles ON id = puzzle_id
            WHERE user_id = $1 AND to_review = 1 ORDER BY played_at LIMIT 1";
        Ok(query!(sql, user).first(&self.readers).await?.unwrap_or_default())
    }

    /// Takes a puzzle out of those to review.
    pub async fn note_puzzle_learned(&self, user: UserId, puzzle: &str) -> Result<()> {
        set_to_review(user, puzzle, false).run(&self.writer).await
    }

    /// Only a user's first outcome at a puzzle is kept and rated. `rate` gets their rating, if they have one.
    pub async fn attempt_puzzle(
        &self,
        user: UserId,
        puzzle: &str,
        outcome: PuzzleOutcome,
        rate: impl FnOnce(Option<Rating>) -> Rating,
    ) -> Result<Option<RatingChange>> {
        let mut transaction = self.begin_for(user).await?;
        let sql = "UPDATE puzzle_attempts SET played_at = $3 WHERE user_id = $1 AND puzzle_id = $2";
        let is_first = !query!(sql, user, puzzle, now()).changes(&mut *transaction).await?;
        if is_first {
            let sql = "INSERT INTO puzzle_attempts (user_id, puzzle_id, outcome, played_at) VALUES ($1, $2, $3, $4)";
            query!(sql, user, puzzle, word(outcome), now()).run(&mut *transaction).await?;
        }
        if outcome != PuzzleOutcome::Solved {
            set_to_review(user, puzzle, true).run(&mut *transaction).await?;
        }
        let mut change = None;
        if is_first && outcome != PuzzleOutcome::Hinted {
            let before = read(&mut *transaction, user).await?;
            let after = rate(before);
            let sql = "INSERT INTO puzzle_ratings (user_id, rating, deviation, volatility, games, played_at)
                VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (user_id) DO UPDATE
                SET rating = $2, deviation = $3, volatility = $4, games = $5, played_at = $6";
            let Rating { rating, deviation, volatility, games, played_at } = after;
            query!(sql, user, rating, deviation, volatility, games, played_at)
                .run(&mut *transaction)
                .await?;
            change = Some(RatingChange { before: before.unwrap_or(Rating::FIRST_PUZZLE), after });
        }
        transaction.commit().await?;
        Ok(change)
    }
}

fn set_to_review(user: UserId, puzzle: &str, to_review: bool) -> Query {
    let sql = "UPDATE puzzle_attempts SET to_review = $3 WHERE user_id = $1 AND puzzle_id = $2";
    query!(sql, user, puzzle, to_review)
}

async fn read(from: impl Executor<'_, Database = Any>, user: UserId) -> Result<Option<Rating>> {
    query!("SELECT * FROM puzzle_ratings WHERE user_id = $1", user).first(from).await
}
