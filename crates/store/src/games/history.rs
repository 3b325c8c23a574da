//! One player's finished games. Every query starts from that player's own rows.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use ts_rs::TS;

use super::record::select_games;
use crate::database::cell::word;
use crate::{ByColor, Color, GameId, GameRecord, GameResult, Query, Result, Speed, Store, UserId};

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

    fn set(&mut self, result: GameResult, games: u32) {
        match result {
            GameResult::Win => self.wins = games,
            GameResult::Draw => self.draws = games,
            GameResult::Loss => self.losses = games,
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

/// The conditions of a [`GameFilter`], which [`GameFilter::query`] fills.
macro_rules! filtered {
    () => {
        "user_id = $1 AND (ended_at, game_id) < ($2, $3)
        AND ($4 IS NULL OR COALESCE(opponent_id, -1) = $4) AND ($5 IS NULL OR result = $5)
        AND ($6 IS NULL OR color = $6) AND ($7 IS NULL OR speed = $7) AND ($8 IS NULL OR rated = $8)"
    };
}

impl GameFilter {
    fn query(self, sql: &'static str, user: UserId) -> Query {
        let Self { opponent, result, color, speed, rated, before } = self;
        let (ended_at, game) =
            before.map_or((i64::MAX, String::new()), |at| (at.ended_at, at.game.into()));
        let opponent = opponent.map(|opponent| opponent.map_or(-1, |user| user.0));
        let (result, color, speed) = (result.map(word), color.map(word), speed.map(word));
        query!(sql, user, ended_at, game, opponent, result, color, speed, rated)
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
        let sql = "SELECT color, result, games FROM results WHERE user_id = $1";
        let mut results = ByColor::<Results>::default();
        for (color, result, games) in query!(sql, user).all::<(Color, _, _)>(&self.readers).await? {
            results[color].set(result, games);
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
        filter.query(sql, user).and(cells![limit]).all(&self.readers).await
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
        filter.query(sql, user).and(cells![times.start(), times.end()]).all(&self.readers).await
    }

    pub async fn results_against(&self, user: UserId, opponent: UserId) -> Result<Results> {
        let sql =
            "SELECT result, COUNT(*) FROM player_games WHERE user_id = $1 AND opponent_id = $2
            GROUP BY result";
        let mut results = Results::default();
        for (result, games) in query!(sql, user, opponent).all(&self.readers).await? {
            results.set(result, games);
        }
        Ok(results)
    }

    pub async fn play_time(&self, user: UserId) -> Result<PlayTime> {
        let sql = "SELECT CAST(COALESCE(SUM(CASE WHEN speed <> $2 AND ended_at > created_at
                THEN ended_at - created_at END), 0) AS BIGINT), MAX(ended_at)
            FROM player_games JOIN games ON games.id = game_id WHERE user_id = $1";
        let (total_ms, last_ended_at) =
            query!(sql, user, word(Speed::Correspondence)).one(&self.readers).await?;
        Ok(PlayTime { total_ms, last_ended_at })
    }
}
