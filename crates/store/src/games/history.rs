//! One player's finished games. Every query starts from that player's own rows.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, Row};
use ts_rs::TS;

use super::record::select_games;
use crate::database::text::{from_word, word};
use crate::{ByColor, Color, GameId, GameRecord, GameResult, Result, Speed, Store, UserId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Results {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    fn set(&mut self, result: GameResult, games: i64) {
        match result {
            GameResult::Win => self.wins = games as u32,
            GameResult::Draw => self.draws = games as u32,
            GameResult::Loss => self.losses = games as u32,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct GameFilter {
    /// `Some(None)` asks for games against the computer.
    pub opponent: Option<Option<UserId>>,
    pub result: Option<GameResult>,
    pub color: Option<Color>,
    pub speed: Option<Speed>,
    pub rated: Option<bool>,
    /// Only games that ended before this one.
    pub before: Option<Cursor>,
}

/// The conditions of a [`GameFilter`], which [`GameFilter::bind`] fills.
macro_rules! filtered {
    () => {
        "user_id = $1 AND (ended_at, game_id) < ($2, $3)
        AND ($4 IS NULL OR COALESCE(opponent_id, -1) = $4) AND ($5 IS NULL OR result = $5)
        AND ($6 IS NULL OR color = $6) AND ($7 IS NULL OR speed = $7) AND ($8 IS NULL OR rated = $8)"
    };
}

impl GameFilter {
    fn bind(self, sql: &'static str, user: UserId) -> Query<'static, Any, AnyArguments> {
        let (ended_at, game) =
            self.before.map_or((i64::MAX, String::new()), |at| (at.ended_at, at.game.into()));
        let query = sqlx::query(sql).bind(user.0).bind(ended_at).bind(game);
        let query = query.bind(self.opponent.map(|opponent| opponent.map_or(-1, |user| user.0)));
        let query = query.bind(self.result.map(word)).bind(self.color.map(word));
        query.bind(self.speed.map(word)).bind(self.rated.map(i64::from))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayTime {
    /// From start to end of each game, in milliseconds, without those at correspondence speed.
    pub total_ms: i64,
    pub last_ended_at: Option<i64>,
}

/// A place in a player's list, which later games do not shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    ended_at: i64,
    game: GameId,
}

impl Cursor {
    pub fn at(game: &GameRecord) -> Option<Self> {
        Some(Self { ended_at: game.summary.as_ref()?.ended_at, game: game.id })
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (ended_at, game) = text.split_once('-')?;
        Some(Self { ended_at: ended_at.parse().ok()?, game: GameId::parse(game)? })
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}", self.ended_at, self.game)
    }
}

impl Store {
    pub async fn results(&self, user: UserId) -> Result<ByColor<Results>> {
        let query = sqlx::query_as("SELECT color, result, games FROM results WHERE user_id = $1")
            .bind(user.0);
        let rows: Vec<(String, String, i64)> = query.fetch_all(&self.readers).await?;
        let mut results = ByColor::<Results>::default();
        for (color, result, games) in rows {
            results[from_word(color)?].set(from_word(result)?, games);
        }
        Ok(results)
    }

    /// Newest first, without aborted games.
    pub async fn past_games(
        &self,
        user: UserId,
        filter: GameFilter,
        limit: u32,
    ) -> Result<Vec<GameRecord>> {
        let sql = select_games!(
            "player_games JOIN games ON games.id = game_id",
            concat!(filtered!(), " ORDER BY ended_at DESC, game_id DESC LIMIT $9")
        );
        let rows = filter.bind(sql, user).bind(i64::from(limit)).fetch_all(&self.readers).await?;
        rows.iter().map(GameRecord::from_row).collect()
    }

    /// The start and id of every finished game that began within `times`, in no order and without aborted games.
    pub async fn games_begun(
        &self,
        user: UserId,
        filter: GameFilter,
        times: RangeInclusive<i64>,
    ) -> Result<Vec<(i64, GameId)>> {
        let sql = concat!(
            "SELECT created_at, game_id FROM player_games JOIN games ON games.id = game_id WHERE ",
            filtered!(),
            " AND created_at BETWEEN $9 AND $10"
        );
        let query = filter.bind(sql, user).bind(*times.start()).bind(*times.end());
        let rows = query.fetch_all(&self.readers).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, from_word(row.try_get(1)?)?))).collect()
    }

    pub async fn results_against(&self, user: UserId, opponent: UserId) -> Result<Results> {
        let sql =
            "SELECT result, COUNT(*) FROM player_games WHERE user_id = $1 AND opponent_id = $2
            GROUP BY result";
        let query = sqlx::query_as::<_, (String, i64)>(sql).bind(user.0).bind(opponent.0);
        let mut results = Results::default();
        for (result, games) in query.fetch_all(&self.readers).await? {
            results.set(from_word(result)?, games);
        }
        Ok(results)
    }

    pub async fn play_time(&self, user: UserId) -> Result<PlayTime> {
        let sql = "SELECT CAST(COALESCE(SUM(CASE WHEN speed <> $2 AND ended_at > created_at
                THEN ended_at - created_at END), 0) AS BIGINT), MAX(ended_at)
            FROM player_games JOIN games ON games.id = game_id WHERE user_id = $1";
        let query = sqlx::query_as(sql).bind(user.0).bind(word(Speed::Correspondence));
        let (total_ms, last_ended_at) = query.fetch_one(&self.readers).await?;
        Ok(PlayTime { total_ms, last_ended_at })
    }
}
