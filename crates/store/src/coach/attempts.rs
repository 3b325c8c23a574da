//! Which puzzles a user has tried, and their puzzle rating.

use serde::Serialize;
use sqlx::{Any, AnyConnection, Executor};

use crate::database::text::word;
use crate::{Rating, Result, Store, UserId, now};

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
        let query = sqlx::query_scalar::<_, i64>(sql).bind(user.0).bind(puzzle);
        Ok(query.fetch_one(&self.readers).await? > 0)
    }

    /// The puzzles last tried before `before`, newest first: each id and time, and whether the first try solved it.
    pub async fn puzzle_attempts(
        &self,
        user: UserId,
        before: i64,
    ) -> Result<Vec<(String, i64, bool)>> {
        let sql = "SELECT puzzle_id, played_at, outcome FROM puzzle_attempts
            WHERE user_id = $1 AND played_at < $2 ORDER BY played_at DESC";
        let query = sqlx::query_as::<_, (String, i64, String)>(sql).bind(user.0).bind(before);
        let (rows, solved) = (query.fetch_all(&self.readers).await?, word(PuzzleOutcome::Solved));
        Ok(rows.into_iter().map(|(id, at, outcome)| (id, at, outcome == solved)).collect())
    }

    /// How many puzzles the user has failed and not solved unaided since, and the one tried longest ago.
    pub async fn puzzles_to_review(&self, user: UserId) -> Result<(u32, Option<String>)> {
        let sql =
            "SELECT COUNT(*) OVER (), puzzle_id FROM puzzle_attempts JOIN puzzles ON id = puzzle_id
            WHERE user_id = $1 AND to_review = 1 ORDER BY played_at LIMIT 1";
        let query = sqlx::query_as::<_, (i64, String)>(sql).bind(user.0);
        let first = query.fetch_optional(&self.readers).await?;
        Ok(first.map_or((0, None), |(count, id)| (count as u32, Some(id))))
    }

    /// Takes a puzzle out of those to review.
    pub async fn note_puzzle_learned(&self, user: UserId, puzzle: &str) -> Result<()> {
        let mut transaction = self.begin().await?;
        set_to_review(&mut transaction, user, puzzle, false).await?;
        Ok(transaction.commit().await?)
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
        let again = sqlx::query(sql).bind(user.0).bind(puzzle).bind(now());
        let is_first = again.execute(&mut *transaction).await?.rows_affected() == 0;
        if is_first {
            let sql = "INSERT INTO puzzle_attempts (user_id, puzzle_id, outcome, played_at) VALUES ($1, $2, $3, $4)";
            let query = sqlx::query(sql).bind(user.0).bind(puzzle).bind(word(outcome));
            query.bind(now()).execute(&mut *transaction).await?;
        }
        if outcome != PuzzleOutcome::Solved {
            set_to_review(&mut transaction, user, puzzle, true).await?;
        }
        let mut change = None;
        if is_first && outcome != PuzzleOutcome::Hinted {
            let before = read(&mut *transaction, user).await?;
            let after = rate(before);
            let sql = "INSERT INTO puzzle_ratings (user_id, rating, deviation, volatility, games, played_at)
                VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (user_id) DO UPDATE
                SET rating = $2, deviation = $3, volatility = $4, games = $5, played_at = $6";
            let query = sqlx::query(sql).bind(user.0).bind(after.rating).bind(after.deviation);
            let query = query.bind(after.volatility).bind(i64::from(after.games));
            query.bind(after.played_at).execute(&mut *transaction).await?;
            change = Some(RatingChange { before: before.unwrap_or(Rating::FIRST_PUZZLE), after });
        }
        transaction.commit().await?;
        Ok(change)
    }
}

async fn set_to_review(
    connection: &mut AnyConnection,
    user: UserId,
    puzzle: &str,
    to_review: bool,
) -> Result<()> {
    let sql = "UPDATE puzzle_attempts SET to_review = $3 WHERE user_id = $1 AND puzzle_id = $2";
    let query = sqlx::query(sql).bind(user.0).bind(puzzle).bind(i64::from(to_review));
    query.execute(connection).await?;
    Ok(())
}

async fn read(from: impl Executor<'_, Database = Any>, user: UserId) -> Result<Option<Rating>> {
    let query = sqlx::query("SELECT * FROM puzzle_ratings WHERE user_id = $1").bind(user.0);
    query.fetch_optional(from).await?.as_ref().map(Rating::from_row).transpose()
}
