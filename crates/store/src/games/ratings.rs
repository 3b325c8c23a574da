//! Ratings, their history and the ranking.

use std::collections::{HashMap, HashSet};

use sqlx::AnyConnection;

use crate::classes::{class_list, in_classes};
use crate::database::bulk;
use crate::database::cell::{Cells, word};
use crate::{ClassId, Result, Speed, Store, UserId};

/// A Glicko-2 rating at one speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u32,
    pub played_at: i64,
}

impl Rating {
    pub const NEW: Self =
        Self { rating: 1500.0, deviation: 500.0, volatility: 0.09, games: 0, played_at: 0 };

    /// Where a pupil starts.
    pub const BEGINNER: Self = Self { rating: 800.0, ..Self::NEW };

    pub fn points(self) -> i32 {
        self.rating.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation >= 110.0
    }
}

from_row!(Rating { rating, deviation, volatility, games, played_at });

impl Store {
    pub async fn rating(&self, user: UserId, speed: Speed) -> Result<Option<Rating>> {
        let sql = "SELECT * FROM ratings WHERE user_id = $1 AND speed = $2";
        query!(sql, user, word(speed)).first(&self.readers).await
    }

    /// The speeds at which the user has played a rated game, fastest first.
    pub async fn ratings(&self, user: UserId) -> Result<Vec<(Speed, Rating)>> {
        let sql = "SELECT speed, ratings.* FROM ratings WHERE user_id = $1";
        let mut ratings: Vec<(Speed, Rating)> = query!(sql, user).all(&self.readers).await?;
        ratings.sort_by_key(|&(speed, _)| speed as u8);
        Ok(ratings)
    }

    /// The time and rating after each of the last `limit` games, oldest first.
    pub async fn rating_history(
        &self,
        user: UserId,
        speed: Speed,
        limit: u32,
    ) -> Result<Vec<(i64, i32)>> {
        let sql = "SELECT played_at, rating FROM rating_history WHERE user_id = $1 AND speed = $2
            ORDER BY number DESC LIMIT $3";
        let mut points = query!(sql, user, word(speed), limit).all(&self.readers).await?;
        points.reverse();
        Ok(points)
    }

    /// The best players with their names, settled ratings first. Suspended accounts are left out, and pupils
    /// who are not in `classes`.
    pub async fn ranking(
        &self,
        speed: Speed,
        limit: u32,
        classes: &[ClassId],
    ) -> Result<Vec<(String, Rating)>> {
        let sql = concat!(
            "SELECT name, ratings.* FROM ratings JOIN users ON users.id = user_id WHERE speed = $1 AND ",
            in_classes!("$3"),
            " AND suspended = 0 ORDER BY settled DESC, rating DESC LIMIT $2"
        );
        query!(sql, word(speed), limit, class_list(classes)).all(&self.readers).await
    }
}

/// Some players' ratings, held while one transaction's results are applied to them in turn.
#[derive(Default)]
pub(super) struct Ledger {
    /// Those whose accounts still exist.
    players: HashSet<UserId>,
    pupils: HashSet<UserId>,
    stored: HashMap<(UserId, Speed), Rating>,
    changed: HashMap<(UserId, Speed), Rating>,
    history: Vec<Cells>,
}

impl Ledger {
    pub async fn open(transaction: &mut AnyConnection, users: Vec<UserId>) -> Result<Self> {
        let sql = "SELECT id, class_id, speed, ratings.* FROM users LEFT JOIN ratings ON user_id = id WHERE id IN (VALUES)";
        let users: Vec<_> = users.into_iter().map(|user| cells![user]).collect();
        let mut ledger = Self::default();
        let rows: Vec<(_, Option<ClassId>, Option<Speed>, _)> =
            bulk::fetch(transaction, sql, &users).await?;
        for (user, class, speed, rating) in rows {
            ledger.players.insert(user);
            ledger.pupils.extend(class.and(Some(user)));
            ledger.stored.extend(speed.map(|speed| (user, speed)).zip(rating));
        }
        Ok(ledger)
    }

    pub fn has(&self, user: UserId) -> bool {
        self.players.contains(&user)
    }

    pub fn rating(&self, user: UserId, speed: Speed) -> Option<Rating> {
        let first = self.pupils.contains(&user).then_some(Rating::BEGINNER);
        self.changed.get(&(user, speed)).or(self.stored.get(&(user, speed))).copied().or(first)
    }

    pub fn enter(&mut self, user: UserId, speed: Speed, new: Rating) {
        self.changed.insert((user, speed), new);
        self.history.push(cells![user, word(speed), new.games, new.points(), new.played_at]);
    }

    pub async fn write(self, transaction: &mut AnyConnection) -> Result<()> {
        let sql = "INSERT INTO ratings (user_id, speed, rating, deviation, volatility, settled, games, played_at) VALUES
            ON CONFLICT (user_id, speed) DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation,
            volatility = excluded.volatility, settled = excluded.settled, games = excluded.games,
            played_at = excluded.played_at";
        let row = |((user, speed), new): ((UserId, Speed), Rating)| {
            let Rating { rating, deviation, volatility, games, played_at } = new;
            let settled = !new.is_provisional();
            cells![user, word(speed), rating, deviation, volatility, settled, games, played_at]
        };
        let ratings: Vec<_> = self.changed.into_iter().map(row).collect();
        bulk::execute(transaction, sql, &ratings).await?;
        let sql = "INSERT INTO rating_history (user_id, speed, number, rating, played_at) VALUES";
        bulk::execute(transaction, sql, &self.history).await.map(drop)
    }
}
