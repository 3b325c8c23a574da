//! Reading games.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{ByColor, Color, Event, FromRow, GameEnd, GameId, Result, Row, Store, Terms, UserId};

/// A game without its events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub id: GameId,
    /// None for the computer and for a deleted account.
    pub people: ByColor<Option<Person>>,
    /// The ids that deleted accounts had.
    pub departed: ByColor<Option<UserId>>,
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

/// A query for [`GameRecord`]s: its tables, which include `games`, and then its conditions.
macro_rules! select_games {
    ($tables:literal, $conditions:expr) => {
        concat!(
            "SELECT games.id, terms, games.created_at, summary, white_id, w.name, w.guest, black_id, b.name, b.guest FROM ",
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

    /// Everybody who has played it, deleted or not, since a pupil's games stay private.
    pub fn players(&self) -> [Option<UserId>; 2] {
        Color::ALL.map(|color| self.user(color).or(self.departed[color]))
    }
}

impl FromRow for GameRecord {
    fn from_row(row: &Row, _: usize) -> Result<Self> {
        let (white, black) = (seat_at(row, 4)?, seat_at(row, 7)?);
        Ok(Self {
            id: row.at(0)?,
            terms: Terms::from_json(row.raw(1)?)?,
            created_at: row.at(2)?,
            summary: row.at(3)?,
            people: ByColor { white: white.0, black: black.0 },
            departed: ByColor { white: white.1, black: black.1 },
        })
    }
}

from_row!(Person { id, name, guest });

/// The person in a seat, or else the id that they have left there.
fn seat_at(row: &Row, column: usize) -> Result<(Option<Person>, Option<UserId>)> {
    Ok(match (row.at(column)?, row.at(column + 1)?) {
        (Some(id), Some(name)) => (Some(Person { id, name, guest: row.at(column + 2)? }), None),
        (id, _) => (None, id),
    })
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<GameRecord>> {
        query!(select_games!("games", "games.id = $1"), id).first(&self.readers).await
    }

    /// One damaged game must not keep a server from starting, so it is logged and left out.
    pub async fn unfinished_games(&self) -> Result<Vec<GameRecord>> {
        let sql = select_games!("games", "summary IS NULL ORDER BY games.created_at");
        let read = |row: &Row| {
            row.at::<GameRecord>(0).inspect_err(|error| tracing::error!("skipping a game: {error}"))
        };
        Ok(query!(sql).rows(&self.readers).await?.iter().flat_map(read).collect())
    }

    /// The finished games of the whole site, the last to begin first.
    pub async fn latest_games(&self, limit: u32) -> Result<Vec<GameRecord>> {
        let sql =
            select_games!("games", "summary IS NOT NULL ORDER BY games.created_at DESC LIMIT $1");
        query!(sql, limit).all(&self.readers).await
    }

    /// Each unfinished game with the number of its last event, for servers that share a database.
    pub async fn unfinished_numbers(&self) -> Result<HashMap<GameId, u32>> {
        let sql =
            "SELECT id, (SELECT COALESCE(MAX(number), 0) FROM events WHERE game_id = games.id)
            FROM games WHERE summary IS NULL";
        let rows: Vec<(String, u32)> = query!(sql).all(&self.readers).await?;
        Ok(rows.iter().filter_map(|(id, last)| Some((GameId::parse(id)?, *last))).collect())
    }

    /// A tool that runs beside a server on SQLite does not see the latest of a game that is going on.
    pub async fn events(&self, game: GameId) -> Result<Vec<Event>> {
        let unfiled = self.journal.unfiled(game);
        let sql = "SELECT json FROM events WHERE game_id = $1 ORDER BY number";
        let mut rows: Vec<String> = query!(sql, game).all(&self.readers).await?;
        let filed = rows.len();
        rows.extend(
            unfiled.into_iter().filter(|row| row.number as usize > filed).map(|row| row.json),
        );
        rows.iter().map(|json| Ok(serde_json::from_str(json)?)).collect()
    }
}
