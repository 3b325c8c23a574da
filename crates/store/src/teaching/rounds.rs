//! A class's rounds of games, and what its pairing goes by.

use std::collections::HashMap;

use crate::{ClassId, Color, GameId, GameResult, GameSetup, Result, Store, UserId, now};

pub struct LessonRound {
    /// From 1.
    pub number: u32,
    pub games: Vec<GameId>,
    pub setup: GameSetup,
    /// When it was paired, or last resumed.
    pub called_at: i64,
}

/// A finished game between people, as one pupil saw it.
pub struct RecentGame {
    pub opponent: UserId,
    pub color: Color,
    pub result: GameResult,
    pub rated: bool,
}

from_row!(LessonRound { number, games, setup, called_at });
from_row!(RecentGame { opponent: opponent_id, color, result, rated });

impl Store {
    pub async fn lesson_round(&self, class: ClassId) -> Result<Option<LessonRound>> {
        let sql = "SELECT number, games, setup, called_at FROM lesson_rounds WHERE class_id = $1";
        query!(sql, class).first(&self.readers).await
    }

    /// A conflict if the class has had a round of this number. `odd` plays the computer.
    pub async fn add_lesson_round(
        &self,
        class: ClassId,
        round: &LessonRound,
        odd: Option<UserId>,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let sql = "INSERT INTO lesson_rounds VALUES ($1, $2, $3, $4, $5) ON CONFLICT (class_id)
            DO UPDATE SET number = $2, games = $3, setup = $4, called_at = $5 WHERE lesson_rounds.number < $2";
        let (games, setup) =
            (serde_json::to_string(&round.games)?, serde_json::to_string(&round.setup)?);
        query!(sql, class, round.number, games, setup, round.called_at)
            .must_change(&mut *transaction)
            .await?;
        if let Some(odd) = odd {
            let sql = "INSERT INTO lesson_byes VALUES ($1, $2) ON CONFLICT (user_id) DO UPDATE SET paired_at = $2";
            query!(sql, odd, round.called_at).run(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn recall_lesson_round(&self, class: ClassId) -> Result<()> {
        let sql = "UPDATE lesson_rounds SET called_at = $2 WHERE class_id = $1";
        query!(sql, class, now()).run(&self.writer).await
    }

    /// When each pupil was last the odd one.
    pub async fn lesson_byes(&self, class: ClassId) -> Result<HashMap<UserId, i64>> {
        let sql =
            "SELECT id, paired_at FROM users JOIN lesson_byes ON user_id = id WHERE class_id = $1";
        query!(sql, class).all(&self.readers).await.map(HashMap::from_iter)
    }

    /// The mean of each rated pupil's ratings, by the games at each speed.
    pub async fn mean_ratings(&self, class: ClassId) -> Result<HashMap<UserId, f64>> {
        let sql = "SELECT id, SUM(rating * games) / CAST(SUM(games) AS BIGINT) FROM users
            JOIN ratings ON user_id = id WHERE class_id = $1 AND games > 0 GROUP BY id";
        query!(sql, class).all(&self.readers).await.map(HashMap::from_iter)
    }

    /// The newest first.
    pub async fn recent_games(&self, user: UserId, most: u32) -> Result<Vec<RecentGame>> {
        let sql = "SELECT opponent_id, color, result, rated FROM player_games
            WHERE user_id = $1 AND opponent_id IS NOT NULL ORDER BY ended_at DESC LIMIT $2";
        query!(sql, user, most).all(&self.readers).await
    }
}
