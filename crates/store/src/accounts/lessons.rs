//! Each learner's stars.

use std::collections::BTreeMap;

use sqlx::AnyConnection;

use crate::{Result, Store, UserId, now};

/// For each stage, the best stars of its exercises in order: 0 for an unsolved one, and nothing after the last solved.
pub type LessonStars = BTreeMap<String, Vec<u8>>;

/// What one solution of an exercise earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub stars: u8,
    /// A hint or a wrong move came since the solution before.
    pub helped: bool,
}

impl Store {
    pub async fn lesson_stars(&self, user: UserId) -> Result<LessonStars> {
        let sql =
            "SELECT stage, exercise, stars FROM lesson_progress WHERE user_id = $1 AND stars > 0
            ORDER BY exercise";
        let mut all = LessonStars::new();
        for (stage, exercise, stars) in
            query!(sql, user).all::<(_, usize, _)>(&self.readers).await?
        {
            let stage = all.entry(stage).or_default();
            stage.resize(exercise - 1, 0);
            stage.push(stars);
        }
        Ok(all)
    }

    /// Counts against the exercise's next solution, in whichever tab or browser that comes.
    pub async fn note_lesson_help(&self, user: UserId, stage: &str, exercise: usize) -> Result<()> {
        let sql =
            "INSERT INTO lesson_progress (user_id, stage, exercise, helped) VALUES ($1, $2, $3, 1)
            ON CONFLICT (user_id, stage, exercise) DO UPDATE SET helped = 1";
        query!(sql, user, stage, exercise).run(&self.writer).await
    }

    /// `award` gives the stars, and is told whether the learner was helped. The best result stands.
    pub async fn record_solution(
        &self,
        user: UserId,
        stage: &str,
        exercise: usize,
        award: impl FnOnce(bool) -> u8,
    ) -> Result<Solution> {
        let mut transaction = self.begin_for(user).await?;
        let sql = "SELECT helped FROM lesson_progress WHERE user_id = $1 AND stage = $2 AND exercise = $3";
        let helped =
            query!(sql, user, stage, exercise).first(&mut *transaction).await? == Some(true);
        let stars = award(helped);
        raise(&mut transaction, user, stage, exercise, stars).await?;
        let sql = "UPDATE lesson_progress SET helped = 0, solved_at = COALESCE(solved_at, $4)
            WHERE user_id = $1 AND stage = $2 AND exercise = $3";
        query!(sql, user, stage, exercise, now()).run(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(Solution { stars, helped })
    }

    /// Takes in stars that a browser has kept. The best result stands.
    pub async fn add_lesson_stars(&self, user: UserId, stars: &LessonStars) -> Result<()> {
        let mut transaction = self.begin().await?;
        add(&mut transaction, user, stars).await?;
        Ok(transaction.commit().await?)
    }
}

pub(super) async fn add(
    transaction: &mut AnyConnection,
    user: UserId,
    all: &LessonStars,
) -> Result<()> {
    for (stage, exercises) in all {
        for (index, &stars) in exercises.iter().enumerate() {
            if stars > 0 {
                raise(transaction, user, stage, index + 1, stars).await?;
            }
        }
    }
    Ok(())
}

async fn raise(
    transaction: &mut AnyConnection,
    user: UserId,
    stage: &str,
    exercise: usize,
    stars: u8,
) -> Result<()> {
    let sql = "INSERT INTO lesson_progress (user_id, stage, exercise, stars) VALUES ($1, $2, $3, $4)
        ON CONFLICT (user_id, stage, exercise) DO UPDATE SET stars = $4 WHERE lesson_progress.stars < $4";
    query!(sql, user, stage, exercise, stars).run(transaction).await
}
