//! Where in its lane a review goes. Places count from the head of the lane and not from the time, so that a
//! newcomer waits for about one review of each other user and never for all of them.

use std::collections::HashSet;

use sqlx::AnyConnection;

use super::queue::{Lane, Queued, Room};
use crate::{Result, UserId};

/// How far apart one user's reviews stand, so that others fit in between.
const TURN: i64 = 10_000;
/// However many users at one address have reviews waiting, together they get this many turns for another's one.
const TURNS_AN_ADDRESS: i64 = 4;

/// One lane, as one user adds to it.
pub struct Places {
    lane: Lane,
    user: UserId,
    /// The place, user and id of everybody else's reviews, in order.
    others: Vec<(i64, i64, String)>,
    own: u32,
    next: i64,
    step: i64,
}

impl Places {
    pub async fn read(
        connection: &mut AnyConnection,
        lane: Lane,
        user: UserId,
        neighbours: &[UserId],
    ) -> Result<Self> {
        let sql =
            "SELECT place, user_id, review_id FROM review_queue WHERE backlog = $1 ORDER BY place";
        let all: Vec<(i64, i64, String)> = query!(sql, lane as i64).all(connection).await?;
        let head = all.first().map_or(0, |&(place, ..)| place);
        let (own, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|row| row.1 == user.0);
        let waiting: HashSet<i64> = others.iter().map(|row| row.1).collect();
        let neighbours = neighbours.iter().filter(|it| waiting.contains(&it.0)).count() as i64;
        let step = TURN.max((neighbours + 1) * TURN / TURNS_AN_ADDRESS);
        // Half a turn back, so that coming anew each time gains nothing, and behind other newcomers.
        let first = head + TURN / 2 + waiting.len() as i64 + neighbours * TURN / TURNS_AN_ADDRESS;
        let next = own.last().map_or(first, |&(place, ..)| place + step);
        Ok(Self { lane, user, others, own: own.len() as u32, next, step })
    }

    pub async fn enter(
        &mut self,
        connection: &mut AnyConnection,
        id: &str,
        room: Room,
    ) -> Result<Queued> {
        if self.own >= room.a_user {
            return Ok(Queued::UserIsFull);
        }
        if self.own + self.others.len() as u32 >= room.in_all {
            let Some((.., last)) = self.others.pop_if(|(place, ..)| *place > self.next) else {
                return Ok(Queued::LaneIsFull);
            };
            query!("DELETE FROM review_queue WHERE review_id = $1", last)
                .run(&mut *connection)
                .await?;
        }
        let sql =
            "INSERT INTO review_queue (review_id, user_id, backlog, place) VALUES ($1, $2, $3, $4)
            ON CONFLICT (review_id) DO UPDATE SET backlog = $3, place = $4";
        query!(sql, id, self.user, self.lane as i64, self.next).run(connection).await?;
        (self.own, self.next) = (self.own + 1, self.next + self.step);
        Ok(Queued::Yes)
    }
}
