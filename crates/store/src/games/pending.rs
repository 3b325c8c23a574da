//! Results that other features have yet to act on.
//!
//! A row is written in the transaction that ends its game, and deleted in the one that acts on it. So each result has
//! its effect exactly once, whichever server crashes and however many try.

use sqlx::AnyConnection;

use crate::database::bulk::{self, cells};
use crate::database::text::from_word;
use crate::{Error, Finish, GameId, Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingResult {
    pub consumer: &'static str,
    pub game: GameId,
}

impl Store {
    pub async fn pending_results(&self, consumer: &'static str) -> Result<Vec<PendingResult>> {
        let query = sqlx::query_scalar("SELECT game_id FROM pending_results WHERE consumer = $1");
        let games: Vec<String> = query.bind(consumer).fetch_all(&self.readers).await?;
        games
            .into_iter()
            .map(|game| Ok(PendingResult { consumer, game: from_word(game)? }))
            .collect()
    }
}

impl PendingResult {
    /// Do this in the transaction that acts on the result. It is a conflict if that has been done already.
    pub(crate) async fn take(self, transaction: &mut AnyConnection) -> Result<()> {
        let query = sqlx::query("DELETE FROM pending_results WHERE consumer = $1 AND game_id = $2");
        let taken = query.bind(self.consumer).bind(self.game.as_str()).execute(transaction).await?;
        if taken.rows_affected() == 1 { Ok(()) } else { Err(Error::Conflict) }
    }
}

pub(super) async fn add(transaction: &mut AnyConnection, finishes: &[&Finish]) -> Result<()> {
    let mut rows = Vec::new();
    for finish in finishes {
        rows.extend(
            finish.consumers.iter().map(|&consumer| cells![consumer.to_owned(), finish.game]),
        );
    }
    bulk::execute(transaction, "INSERT INTO pending_results VALUES", &rows).await.map(drop)
}
