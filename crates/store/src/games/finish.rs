//! Writing a result with everything that follows from it.

use sqlx::AnyConnection;

use super::ratings;
use crate::database::text::word;
use crate::{
    ByColor, Color, Error, GameEnd, GameId, GameResult, Rating, Result, Speed, Summary, UserId,
};

/// Works out both new ratings from the old ones, if any, and the winner, at the given time.
pub type Rate = fn(ByColor<Option<Rating>>, Option<Color>, i64) -> ByColor<Rating>;

pub struct Finish {
    pub game: GameId,
    pub users: ByColor<Option<UserId>>,
    pub speed: Speed,
    pub summary: Summary,
    /// Only for a rated game. It is called inside the transaction, so two games that end at once both count.
    pub rate: Option<Rate>,
}

impl Finish {
    pub(super) async fn write(
        &self,
        connection: &mut AnyConnection,
    ) -> Result<Option<ByColor<i32>>> {
        let mut summary = self.summary.clone();
        if summary.end.result_for(Color::White).is_some() {
            let users = self.remaining_users(connection).await?;
            summary.end =
                GameEnd { rating_change: self.rate(connection, users).await?, ..summary.end };
            for color in Color::ALL {
                if let (Some(user), Some(result)) = (users[color], summary.end.result_for(color)) {
                    self.list(connection, user, color, result).await?;
                }
            }
        }
        let query = sqlx::query("UPDATE games SET summary = $2 WHERE id = $1 AND summary IS NULL");
        let query = query.bind(self.game.as_str()).bind(serde_json::to_string(&summary)?);
        match query.execute(connection).await?.rows_affected() {
            0 => Err(Error::Conflict),
            _ => Ok(summary.end.rating_change),
        }
    }

    /// An account may have been deleted during the game.
    async fn remaining_users(
        &self,
        connection: &mut AnyConnection,
    ) -> Result<ByColor<Option<UserId>>> {
        let [white, black] = Color::ALL.map(|color| self.users[color].map(|user| user.0));
        let query =
            sqlx::query_scalar("SELECT id FROM users WHERE id IN ($1, $2)").bind(white).bind(black);
        let found: Vec<i64> = query.fetch_all(connection).await?;
        Ok(ByColor::from_fn(|color| self.users[color].filter(|user| found.contains(&user.0))))
    }

    async fn rate(
        &self,
        connection: &mut AnyConnection,
        users: ByColor<Option<UserId>>,
    ) -> Result<Option<ByColor<i32>>> {
        let (Some(rate), Some(white), Some(black)) = (self.rate, users.white, users.black) else {
            return Ok(None);
        };
        let before = ByColor {
            white: ratings::read(&mut *connection, white, self.speed).await?,
            black: ratings::read(&mut *connection, black, self.speed).await?,
        };
        let after = rate(before, self.summary.end.winner, self.summary.ended_at);
        ratings::write(connection, white, self.speed, after.white).await?;
        ratings::write(connection, black, self.speed, after.black).await?;
        Ok(Some(ByColor::from_fn(|color| {
            after[color].points() - before[color].unwrap_or(Rating::NEW).points()
        })))
    }

    /// Adds the game to one player's list and totals.
    async fn list(
        &self,
        connection: &mut AnyConnection,
        user: UserId,
        color: Color,
        result: GameResult,
    ) -> Result<()> {
        let sql = "INSERT INTO player_games (user_id, ended_at, game_id, opponent_id, color, result, speed, rated)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
        let query =
            sqlx::query(sql).bind(user.0).bind(self.summary.ended_at).bind(self.game.as_str());
        let query = query
            .bind(self.users[!color].map(|opponent| opponent.0))
            .bind(word(color))
            .bind(word(result));
        query
            .bind(word(self.speed))
            .bind(i64::from(self.rate.is_some()))
            .execute(&mut *connection)
            .await?;

        let sql = "INSERT INTO results (user_id, color, result, games) VALUES ($1, $2, $3, 1)
            ON CONFLICT (user_id, color, result) DO UPDATE SET games = results.games + 1";
        sqlx::query(sql)
            .bind(user.0)
            .bind(word(color))
            .bind(word(result))
            .execute(connection)
            .await?;
        Ok(())
    }
}
