//! Reading games.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::{ByColor, Color, Event, GameEnd, GameId, Result, Store, Terms, UserId};

/// A game without its events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub id: GameId,
    /// None for the computer and for a deleted account.
    pub people: ByColor<Option<Person>>,
    pub terms: Terms,
    pub created_at: i64,
    pub summary: Option<Summary>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    pub guest: bool,
}

/// Enough of a finished game to list it without folding its events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub end: GameEnd,
    pub plies: u32,
    pub fen: String,
    pub ended_at: i64,
}

/// A query for [`GameRecord::from_row`]: its tables, which include `games`, and then its conditions.
macro_rules! select_games {
    ($tables:literal, $conditions:expr) => {
        concat!(
            "SELECT games.id, terms, games.created_at, summary, w.id, w.name, w.guest, b.id, b.name, b.guest FROM ",
            $tables,
            " LEFT JOIN users w ON w.id = white_id LEFT JOIN users b ON b.id = black_id WHERE ",
            $conditions,
        )
    };
}
pub(super) use select_games;

impl GameRecord {
    pub fn user(&self, color: Color) -> Option<UserId> {
        self.people[color].as_ref().map(|person| person.id)
    }

    pub fn color_of(&self, user: UserId) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.user(color) == Some(user))
    }

    pub(super) fn from_row(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            id: crate::database::text::from_word(row.try_get(0)?)?,
            terms: Terms::from_json(row.try_get(1)?)?,
            created_at: row.try_get(2)?,
            summary: row.try_get::<Option<&str>, _>(3)?.map(serde_json::from_str).transpose()?,
            people: ByColor { white: person_at(row, 4)?, black: person_at(row, 7)? },
        })
    }
}

fn person_at(row: &AnyRow, column: usize) -> Result<Option<Person>> {
    let Some(id) = row.try_get(column)? else { return Ok(None) };
    let guest = row.try_get::<i64, _>(column + 2)? != 0;
    Ok(Some(Person { id: UserId(id), name: row.try_get(column + 1)?, guest }))
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<GameRecord>> {
        let query = sqlx::query(select_games!("games", "games.id = $1")).bind(id.as_str());
        query.fetch_optional(&self.readers).await?.as_ref().map(GameRecord::from_row).transpose()
    }

    /// One damaged game must not keep a server from starting, so it is logged and left out.
    pub async fn unfinished_games(&self) -> Result<Vec<GameRecord>> {
        let query =
            sqlx::query(select_games!("games", "summary IS NULL ORDER BY games.created_at"));
        let rows = query.fetch_all(&self.readers).await?;
        let read = |row| {
            GameRecord::from_row(row)
                .inspect_err(|error| tracing::error!("skipping a game: {error}"))
        };
        Ok(rows.iter().flat_map(read).collect())
    }

    /// The finished games of the whole site, the last to begin first.
    pub async fn latest_games(&self, limit: u32) -> Result<Vec<GameRecord>> {
        let sql =
            select_games!("games", "summary IS NOT NULL ORDER BY games.created_at DESC LIMIT $1");
        let rows = sqlx::query(sql).bind(i64::from(limit)).fetch_all(&self.readers).await?;
        rows.iter().map(GameRecord::from_row).collect()
    }

    /// Each unfinished game with the number of its last event, for servers that share a database.
    pub async fn unfinished_numbers(&self) -> Result<HashMap<GameId, u32>> {
        let sql =
            "SELECT id, (SELECT COALESCE(MAX(number), 0) FROM events WHERE game_id = games.id)
            FROM games WHERE summary IS NULL";
        let rows: Vec<(String, i64)> = sqlx::query_as(sql).fetch_all(&self.readers).await?;
        Ok(rows.iter().filter_map(|(id, last)| Some((GameId::parse(id)?, *last as u32))).collect())
    }

    /// A tool that runs beside a server on SQLite does not see the latest of a game that is going on.
    pub async fn events(&self, game: GameId) -> Result<Vec<Event>> {
        let unfiled = self.journal.unfiled(game);
        let query = sqlx::query_scalar::<_, String>(
            "SELECT json FROM events WHERE game_id = $1 ORDER BY number",
        );
        let mut rows = query.bind(game.as_str()).fetch_all(&self.readers).await?;
        let filed = rows.len();
        rows.extend(
            unfiled.into_iter().filter(|row| row.number as usize > filed).map(|row| row.json),
        );
        rows.iter().map(|json| Ok(serde_json::from_str(json)?)).collect()
    }
}
