//! One player's finished games. Every query starts from that player's own rows.

use std::fmt;

use serde::{Deserialize, Serialize};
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
            let side = &mut results[from_word(color)?];
            match from_word(result)? {
                GameResult::Win => side.wins = games as u32,
                GameResult::Draw => side.draws = games as u32,
                GameResult::Loss => side.losses = games as u32,
            }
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
            "user_id = $1 AND (ended_at, game_id) < ($2, $3)
            AND ($4 IS NULL OR COALESCE(opponent_id, -1) = $4) AND ($5 IS NULL OR result = $5)
            AND ($6 IS NULL OR color = $6) AND ($7 IS NULL OR speed = $7) AND ($8 IS NULL OR rated = $8)
            ORDER BY ended_at DESC, game_id DESC LIMIT $9"
        );
        let (ended_at, game) =
            filter.before.map_or((i64::MAX, String::new()), |at| (at.ended_at, at.game.into()));
        let query = sqlx::query(sql).bind(user.0).bind(ended_at).bind(game);
        let query = query.bind(filter.opponent.map(|opponent| opponent.map_or(-1, |user| user.0)));
        let query = query
            .bind(filter.result.map(word))
            .bind(filter.color.map(word))
            .bind(filter.speed.map(word));
        let rows = query
            .bind(filter.rated.map(i64::from))
            .bind(i64::from(limit))
            .fetch_all(&self.readers)
            .await?;
        rows.iter().map(GameRecord::from_row).collect()
    }
}
