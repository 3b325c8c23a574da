//! A class's rounds of games, and what its pairing goes by.

use std::collections::HashMap;

use crate::database::text::from_word;
use crate::{ClassId, Color, Error, GameId, GameResult, GameSetup, Result, Store, UserId, now};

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

impl Store {
    pub async fn lesson_round(&self, class: ClassId) -> Result<Option<LessonRound>> {
        let sql = "SELECT number, games, setup, called_at FROM lesson_rounds WHERE class_id = $1";
        let query = sqlx::query_as::<_, (i64, String, String, i64)>(sql).bind(class.as_str());
        let Some((number, games, setup, called_at)) = query.fetch_optional(&self.readers).await?
        else {
            return Ok(None);
        };
        let (games, setup) = (serde_json::from_str(&games)?, serde_json::from_str(&setup)?);
        Ok(Some(LessonRound { number: number as u32, games, setup, called_at }))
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
        let query = sqlx::query(sql).bind(class.as_str()).bind(i64::from(round.number));
        let query = query.bind(serde_json::to_string(&round.games)?);
        let query = query.bind(serde_json::to_string(&round.setup)?).bind(round.called_at);
        if query.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(Error::Conflict);
        }
        if let Some(odd) = odd {
            let sql = "INSERT INTO lesson_byes VALUES ($1, $2) ON CONFLICT (user_id) DO UPDATE SET paired_at = $2";
            sqlx::query(sql).bind(odd.0).bind(round.called_at).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn recall_lesson_round(&self, class: ClassId) -> Result<()> {
        let query = sqlx::query("UPDATE lesson_rounds SET called_at = $2 WHERE class_id = $1");
        Ok(query.bind(class.as_str()).bind(now()).execute(&self.writer).await.map(drop)?)
    }

    /// When each pupil was last the odd one.
    pub async fn lesson_byes(&self, class: ClassId) -> Result<HashMap<UserId, i64>> {
        let sql =
            "SELECT id, paired_at FROM users JOIN lesson_byes ON user_id = id WHERE class_id = $1";
        let query = sqlx::query_as::<_, (i64, i64)>(sql).bind(class.as_str());
        let rows = query.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(user, at)| (UserId(user), at)).collect())
    }

    /// The mean of each rated pupil's ratings, by the games at each speed.
    pub async fn mean_ratings(&self, class: ClassId) -> Result<HashMap<UserId, f64>> {
        let sql = "SELECT id, SUM(rating * games) / CAST(SUM(games) AS BIGINT) FROM users
            JOIN ratings ON user_id = id WHERE class_id = $1 AND games > 0 GROUP BY id";
        let query = sqlx::query_as::<_, (i64, f64)>(sql).bind(class.as_str());
        let rows = query.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(user, rating)| (UserId(user), rating)).collect())
    }

    /// The newest first.
    pub async fn recent_games(&self, user: UserId, most: u32) -> Result<Vec<RecentGame>> {
        let sql = "SELECT opponent_id, color, result, rated FROM player_games
            WHERE user_id = $1 AND opponent_id IS NOT NULL ORDER BY ended_at DESC LIMIT $2";
        let query = sqlx::query_as(sql).bind(user.0).bind(i64::from(most));
        let game = |(opponent, color, result, rated): (i64, String, String, i64)| {
            let (color, result) = (from_word(color)?, from_word(result)?);
            Ok(RecentGame { opponent: UserId(opponent), color, result, rated: rated != 0 })
        };
        query.fetch_all(&self.readers).await?.into_iter().map(game).collect()
    }
}
