//! What the journal is given to write, and the statements for it.

use std::collections::HashSet;

use sqlx::AnyConnection;

use super::log::{EventRow, Plan};
use super::{challenges, finish};
use crate::database::bulk;
use crate::database::cell::Cells;
use crate::database::lock_users;
use crate::{
    ChallengeRecord, Color, Event, Finish, GameEnd, GameId, GameRecord, Result, Source, Store,
};

/// All of a job is written or none of it.
#[derive(Default)]
pub(super) struct Job {
    pub events: Vec<EventRow>,
    /// With the most that its sender may have open.
    pub challenge: Option<(Box<ChallengeRecord>, u32)>,
    pub start: Option<Box<GameRecord>>,
    pub finish: Option<Box<Finish>>,
    pub news: Vec<String>,
}

impl Store {
    /// Other servers get the lines of `news` if, and only if, the game has begun.
    ///
    /// With a rematch, the earlier game gets `link`: the number and the event that points to this one.
    pub async fn start_game(
        &self,
        game: &GameRecord,
        first_events: &[Event],
        link: Option<(u32, Event)>,
        news: Vec<String>,
    ) -> Result<()> {
        let mut job = Job { start: Some(Box::new(game.clone())), news, ..Job::default() };
        job.events = rows(game.id, 1, first_events)?;
        if let (Source::Rematch(earlier), Some((number, event))) = (game.terms.source, link) {
            job.events.extend(rows(earlier, number, &[event])?);
        }
        self.journal.write(job).await.map(drop)
    }

    /// Returns once the events, numbered from `first`, are on disk with `news`. A number that is taken is a conflict.
    ///
    /// With `finish`, the result and the new ratings are in the same transaction, and are returned.
    pub async fn append(
        &self,
        game: GameId,
        first: u32,
        events: &[Event],
        finish: Option<Box<Finish>>,
        news: Vec<String>,
    ) -> Result<Option<GameEnd>> {
        let events = rows(game, first, events)?;
        self.journal.write(Job { events, finish, news, ..Job::default() }).await
    }
}

fn rows(game: GameId, first: u32, events: &[Event]) -> Result<Vec<EventRow>> {
    let row = |(number, event)| Ok(EventRow { game, number, json: serde_json::to_string(event)? });
    (first..).zip(events).map(row).collect()
}

/// In order of game and number.
pub(super) fn events(jobs: &[Job]) -> Vec<EventRow> {
    let mut events: Vec<_> = jobs.iter().flat_map(|job| &job.events).cloned().collect();
    events.sort_unstable_by_key(|row| (row.game, row.number));
    events
}

pub(super) fn ended_games(jobs: &[Job]) -> HashSet<GameId> {
    jobs.iter().filter_map(|job| Some(job.finish.as_ref()?.game)).collect()
}

/// Every server takes its locks in the same order, events and then players, so that two do not wait for each other.
pub(super) async fn write(
    transaction: &mut AnyConnection,
    jobs: &[Job],
    events: &Plan,
) -> Result<Vec<Option<GameEnd>>> {
    events.write(transaction).await?;

    let finishes: Vec<_> = jobs.iter().filter_map(|job| job.finish.as_deref()).collect();
    let challenges = jobs.iter().filter_map(|job| job.challenge.as_ref());
    let players = finishes.iter().flat_map(|finish| finish.players());
    let users: Vec<_> = players.chain(challenges.clone().map(|(it, _)| it.from)).collect();
    lock_users(transaction, &users).await?;

    let mut ends = finish::write(transaction, &finishes).await?.into_iter();
    for (challenge, limit) in challenges {
        challenges::insert(transaction, challenge, *limit).await?;
    }
    let games = jobs.iter().filter_map(|job| job.start.as_deref());
    let accepted = games.clone().filter(|game| game.terms.source == Source::Challenge);
    challenges::accept(transaction, accepted.map(|game| game.id).collect()).await?;
    let sql = "INSERT INTO games (id, white_id, black_id, terms, created_at) VALUES";
    bulk::execute(transaction, sql, &games.map(game_row).collect::<Result<Vec<_>>>()?).await?;

    Ok(jobs.iter().map(|job| job.finish.as_ref().and_then(|_| ends.next())).collect())
}

fn game_row(game: &GameRecord) -> Result<Cells> {
    let [white, black] = Color::ALL.map(|color| game.user(color));
    Ok(cells![game.id, white, black, serde_json::to_string(&game.terms)?, game.created_at])
}
