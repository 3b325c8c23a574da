//! A user's own mistakes, and the cards that drill them.

use sqlx::AnyConnection;
use tabiya_rules::{Position, PositionId};

use crate::{Cell, Lease, Result, ReviewId, Store, UserId, now};

pub struct Mistake {
    /// How many half-moves came before it.
    pub ply: u32,
    pub motif: Option<String>,
    /// Whether the motif was the user's to play, and not the opponent's.
    pub missed: bool,
    /// In points of winning chances.
    pub cost: u8,
    /// Before the move. A user's mistakes in one position share a card.
    pub position: Position,
    /// The right moves in UCI, the best first. Without any there is no card.
    pub answers: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MistakeTotal {
    pub motif: Option<String>,
    pub missed: bool,
    pub count: u32,
    pub cost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MistakeId {
    pub review: ReviewId,
    pub ply: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub user: UserId,
    pub position: PositionId,
    /// One of the mistakes that were made in its position.
    pub mistake: MistakeId,
    pub answers: Vec<String>,
    pub memory: Memory,
}

/// How well a card is known, in the terms of FSRS.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Memory {
    pub due_at: i64,
    pub answered_at: i64,
    /// Zero for a new card, whose other figures mean nothing yet.
    pub repetitions: u32,
    pub stability: f64,
    pub difficulty: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardCounts {
    pub all: u32,
    pub due: u32,
    /// When the first of the others is due.
    pub next_at: Option<i64>,
}

from_row!(MistakeTotal { motif, missed, count, cost: total });
from_row!(MistakeId { review: review_id, ply });
from_row!(Card { user: user_id, position: position_id, answers; mistake, memory });
from_row!(Memory { due_at, answered_at, repetitions, stability, difficulty });

impl Memory {
    /// In the order of its fields.
    pub(crate) fn cells(self) -> Vec<Cell> {
        cells![self.due_at, self.answered_at, self.repetitions, self.stability, self.difficulty]
    }
}

impl Store {
    /// The kinds of mistake that the user has made, the costliest first.
    pub async fn mistake_totals(&self, user: UserId) -> Result<Vec<MistakeTotal>> {
        let sql = "SELECT motif, missed, COUNT(*) AS count, CAST(SUM(cost) AS BIGINT) AS total FROM mistakes WHERE user_id = $1
            GROUP BY motif, missed ORDER BY total DESC, COALESCE(motif, ''), missed";
        query!(sql, user).all(&self.readers).await
    }

    pub async fn card(&self, user: UserId, id: MistakeId) -> Result<Option<Card>> {
        let sql = "SELECT * FROM drill_cards JOIN mistakes USING (user_id, position_id)
            WHERE source = 'mistake' AND user_id = $1 AND review_id = $2 AND ply = $3";
        query!(sql, user, id.review, id.ply).first(&self.readers).await
    }

    /// The cards of `first` lead. Then come those that were seen before, since they are being forgotten, and then new
    /// ones, from the latest game on.
    pub async fn due_card(&self, user: UserId, first: Option<ReviewId>) -> Result<Option<Card>> {
        let sql = "SELECT card.*, review_id, ply FROM drill_cards card JOIN mistakes USING (user_id, position_id)
            JOIN reviews ON id = review_id WHERE source = 'mistake' AND card.user_id = $1 AND due_at <= $2
            ORDER BY review_id <> $3, CASE WHEN repetitions > 0 THEN due_at ELSE $2 + 1 END, reviews.added_at DESC, ply LIMIT 1";
        query!(sql, user, now(), first.map(String::from).unwrap_or_default())
            .first(&self.readers)
            .await
    }

    /// The plies of one review that have a card, in order. Of a repeated position, only the first.
    pub async fn card_plies(&self, review: ReviewId) -> Result<Vec<u32>> {
        let sql =
            "SELECT MIN(ply) AS first FROM drill_cards JOIN mistakes USING (user_id, position_id)
            WHERE source = 'mistake' AND review_id = $1 GROUP BY position_id ORDER BY first";
        query!(sql, review).all(&self.readers).await
    }

    pub async fn card_counts(&self, user: UserId) -> Result<CardCounts> {
        let sql = "SELECT COUNT(*), COUNT(CASE WHEN due_at <= $2 THEN 1 END), MIN(CASE WHEN due_at > $2 THEN due_at END)
            FROM drill_cards WHERE user_id = $1 AND source = 'mistake'";
        let (all, due, next_at) = query!(sql, user, now()).one(&self.readers).await?;
        Ok(CardCounts { all, due, next_at })
    }

    /// Does nothing if the card has been answered since it was read, so an answer that is sent twice counts once.
    pub async fn reschedule(&self, card: &Card, memory: Memory) -> Result<()> {
        let sql = "UPDATE drill_cards SET due_at = $4, answered_at = $5, repetitions = $6, stability = $7, difficulty = $8
            WHERE user_id = $1 AND source = 'mistake' AND position_id = $2 AND repetitions = $3";
        query!(sql, card.user, card.position, card.memory.repetitions)
            .and(memory.cells())
            .run(&self.writer)
            .await
    }
}

pub(super) async fn add(
    connection: &mut AnyConnection,
    lease: &Lease,
    mistake: &Mistake,
) -> Result<()> {
    let Mistake { ply, motif, missed, cost, position, answers } = mistake;
    let sql =
        "INSERT INTO mistakes (user_id, position_id, review_id, ply, motif, missed, cost, added_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, (SELECT added_at FROM reviews WHERE id = $3))";
    query!(sql, lease.user, position.id(), lease.review, ply, motif, missed, cost)
        .run(&mut *connection)
        .await?;
    if !answers.is_empty() {
        let sql = "INSERT INTO drill_cards (user_id, position_id, source, fen, answers, due_at)
            VALUES ($1, $2, 'mistake', $3, $4, $5) ON CONFLICT DO NOTHING";
        query!(sql, lease.user, position.id(), position.fen(), answers, now())
            .run(connection)
            .await?;
    }
    Ok(())
}

/// Removes a review's mistakes, and those of their cards that no other game shares.
pub(super) async fn remove(
    connection: &mut AnyConnection,
    user: UserId,
    review: ReviewId,
) -> Result<()> {
    for sql in [
        "DELETE FROM mistakes WHERE user_id = $1 AND review_id = $2",
        "DELETE FROM drill_cards WHERE user_id = $1 AND source = 'mistake' AND NOT EXISTS (SELECT 1 FROM mistakes
            WHERE user_id = $1 AND position_id = drill_cards.position_id AND review_id <> $2)",
    ] {
        query!(sql, user, review).run(&mut *connection).await?;
    }
    Ok(())
}
