//! The reviews that are still to be done. Any server may take one, and holds it by a lease that it must keep renewing.

use std::time::Duration;

use super::cards;
use super::places::Places;
use crate::{Mistake, Query, Result, ReviewId, Store, UserId, now};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Somebody is waiting to see it.
    Awaited = 0,
    Backlog = 1,
}

/// How many reviews a lane takes. A full one drops its last review for one that goes before it, so that those who
/// came first and have left cannot keep others out. Servers that add at the same instant may each pass `in_all` once.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub a_user: u32,
    pub in_all: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queued {
    /// Also if it was there before, or is done.
    Yes,
    UserIsFull,
    LaneIsFull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// Behind so many others.
    Behind(u32),
    Running {
        percent: u8,
    },
}

/// The right to finish one review.
#[derive(Clone, Debug)]
pub struct Lease {
    pub review: ReviewId,
    pub user: UserId,
    holder: String,
    length: Duration,
}

impl Store {
    /// Puts one of the user's reviews into the awaited lane, also out of the backlog. `neighbours` are the other
    /// users at their address.
    pub async fn await_review(
        &self,
        user: UserId,
        id: ReviewId,
        room: Room,
        neighbours: &[UserId],
    ) -> Result<Queued> {
        let mut transaction = self.begin_for(user).await?;
        let sql = "SELECT COUNT(*) FROM reviews LEFT JOIN review_queue ON review_id = id
            WHERE id = $1 AND reviews.user_id = $2 AND report IS NULL AND COALESCE(backlog, 1) = 1";
        if query!(sql, id, user).one::<u32>(&mut *transaction).await? == 0 {
            return Ok(Queued::Yes);
        }
        let mut places = Places::read(&mut transaction, Lane::Awaited, user, neighbours).await?;
        let queued = places.enter(&mut transaction, id.as_str(), room).await?;
        transaction.commit().await?;
        Ok(queued)
    }

    /// Queues the user's newest games without a report, as many as there is room for, and tells how many.
    pub async fn fill_backlog(
        &self,
        user: UserId,
        room: Room,
        neighbours: &[UserId],
    ) -> Result<u32> {
        let mut transaction = self.begin_for(user).await?;
        let mut places = Places::read(&mut transaction, Lane::Backlog, user, neighbours).await?;
        let sql = "SELECT id FROM reviews LEFT JOIN review_queue ON review_id = id
            WHERE reviews.user_id = $1 AND report IS NULL AND review_id IS NULL
            ORDER BY added_at DESC, id DESC LIMIT $2";
        let ids: Vec<String> = query!(sql, user, room.a_user).all(&mut *transaction).await?;
        let mut queued = 0;
        for id in &ids {
            if places.enter(&mut transaction, id, room).await? != Queued::Yes {
                break;
            }
            queued += 1;
        }
        transaction.commit().await?;
        Ok(queued)
    }

    /// Takes out the reviews of guests who have not been seen for more than `days`. Their games stay.
    pub async fn unqueue_absent_guests(&self, days: u32) -> Result<()> {
        let sql = "DELETE FROM review_queue WHERE user_id IN (SELECT id FROM users
            WHERE guest = 1 AND seen_on < (SELECT days_run FROM settings) - $1)";
        query!(sql, days).run(&self.writer).await
    }

    /// None if the review is not in the queue.
    pub async fn waiting(&self, id: ReviewId) -> Result<Option<Waiting>> {
        let sql = "SELECT held_until, percent, (SELECT COUNT(*) FROM review_queue other
                WHERE other.backlog = own.backlog AND other.place < own.place)
            FROM review_queue own WHERE review_id = $1";
        let state = |(held_until, percent, ahead): (i64, _, _)| {
            if held_until > now() { Waiting::Running { percent } } else { Waiting::Behind(ahead) }
        };
        Ok(query!(sql, id).first(&self.readers).await?.map(state))
    }

    /// Takes the first review of `lane` that nobody holds. `holder` must never be used again.
    pub async fn claim_review(
        &self,
        lane: Lane,
        holder: &str,
        length: Duration,
    ) -> Result<Option<Lease>> {
        loop {
            let now = now();
            // A lease that reaches further is from before the clock was put back, and would hold until it caught up.
            let furthest = now + length.as_millis() as i64 + 60_000;
            let sql = "SELECT review_id, user_id FROM review_queue WHERE backlog = $1
                AND (held_until <= $2 OR held_until > $3)
                ORDER BY place LIMIT 1";
            let first = query!(sql, lane as i64, now, furthest).first(&self.readers).await?;
            let Some((review, user)) = first else {
                return Ok(None);
            };
            let sql = "UPDATE review_queue SET holder = $2, held_until = $3 + $4, percent = 0
                WHERE review_id = $1 AND (held_until <= $3 OR held_until > $5)";
            if query!(sql, review, holder, now, length.as_millis() as i64, furthest)
                .changes(&self.writer)
                .await?
            {
                return Ok(Some(Lease { review, user, holder: holder.to_owned(), length }));
            }
        }
    }

    /// A conflict means that the review is gone, or is somebody else's now.
    pub async fn renew(&self, lease: &Lease, percent: u8) -> Result<()> {
        let until = now() + lease.length.as_millis() as i64;
        let sql = "UPDATE review_queue SET held_until = $3, percent = $4 WHERE review_id = $1 AND holder = $2";
        query!(sql, lease.review, lease.holder, until, percent).must_change(&self.writer).await
    }

    /// Writes the report with its mistakes and cards. Only the last holder can, and only once.
    pub async fn finish_review(
        &self,
        lease: &Lease,
        report: &str,
        mistakes: &[Mistake],
    ) -> Result<()> {
        let mut transaction = self.begin_for(lease.user).await?;
        leave(lease).must_change(&mut *transaction).await?;
        query!("UPDATE reviews SET report = $2 WHERE id = $1", lease.review, report)
            .run(&mut *transaction)
            .await?;
        for mistake in mistakes {
            cards::add(&mut transaction, lease, mistake).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Takes a review that cannot be done out of the queue, so that it does not hold up the others for ever.
    pub async fn give_up_review(&self, lease: &Lease) -> Result<()> {
        leave(lease).must_change(&self.writer).await
    }
}

fn leave(lease: &Lease) -> Query {
    query!(
        "DELETE FROM review_queue WHERE review_id = $1 AND holder = $2",
        lease.review,
        lease.holder
    )
}
