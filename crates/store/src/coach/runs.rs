//! Each user's latest timed run of puzzles, and their record.

use crate::{Result, Store, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRun {
    pub started_at: i64,
    /// Their ids, in order.
    pub puzzles: Vec<String>,
    /// For each puzzle that is over, whether it was solved.
    pub results: Vec<bool>,
    /// The most solved in any run before this one.
    pub earlier_best: u32,
}

impl Store {
    pub async fn puzzle_run(&self, user: UserId) -> Result<Option<PuzzleRun>> {
        let sql =
            "SELECT started_at, puzzles, results, earlier_best FROM puzzle_runs WHERE user_id = $1";
        let run = |(started_at, puzzles, results, earlier_best): (_, _, String, _)| {
            let results = results.chars().map(|it| it == '1').collect();
            PuzzleRun { started_at, puzzles, results, earlier_best }
        };
        Ok(query!(sql, user).first(&self.readers).await?.map(run))
    }

    /// Replaces the user's last run, of which only a record is kept.
    pub async fn start_puzzle_run(&self, user: UserId, puzzles: &[&str], at: i64) -> Result<()> {
        let sql = "INSERT INTO puzzle_runs VALUES ($1, $2, $3, '', 0) ON CONFLICT (user_id) DO UPDATE
            SET started_at = $2, puzzles = $3, results = '', earlier_best = CASE
                WHEN LENGTH(REPLACE(puzzle_runs.results, '0', '')) > puzzle_runs.earlier_best
                THEN LENGTH(REPLACE(puzzle_runs.results, '0', '')) ELSE puzzle_runs.earlier_best END";
        query!(sql, user, at, puzzles.join(" ")).run(&self.writer).await
    }

    /// Ends the puzzle that `run` has come to. Tells whether the stored run was still there.
    pub async fn advance_puzzle_run(
        &self,
        user: UserId,
        run: &PuzzleRun,
        solved: bool,
    ) -> Result<bool> {
        let sql = "UPDATE puzzle_runs SET results = results || $4
            WHERE user_id = $1 AND started_at = $2 AND LENGTH(results) = $3";
        let result = if solved { "1" } else { "0" };
        query!(sql, user, run.started_at, run.results.len(), result).changes(&self.writer).await
    }
}
