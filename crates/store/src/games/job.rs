//! What the journal is given to write, and the statements for it.

use std::collections::HashSet;

use sqlx::AnyConnection;

use super::log::{EventRow, Plan};
use super::{challenges, finish};
use crate::database::bulk::{self, Cells, cells};
use crate::database::lock_users;
use crate::{ByColor, ChallengeRecord, Color, Event, Finish, GameId, GameRecord, Result, Store};

/// What else must be written for a game to start.
#[derive(Clone, Debug)]
pub enum Origin {
    Direct,
    /// The open challenge with the game's id becomes accepted.
    Challenge,
    /// The earlier game gets the event that points to this one.
    Rematch {
        of: GameId,
        number: u32,
        event: Event,
    },
}

pub(super) type RatingChange = Option<ByColor<i32>>;

/// All of a job is written or none of it.
#[derive(Default)]
pub(super) struct Job {
    pub events: Vec<EventRow>,
    /// With the most that its sender may have open.
    pub challenge: Option<(Box<ChallengeRecord>, u32)>,
    pub start: Option<Box<GameRecord>>,
    pub accept: Option<GameId>,
    pub finish: Option<Box<Finish>>,
    pub news: Vec<String>,
}

impl Store {
    /// Other servers get the lines of `news` if, and only if, the game has begun.
    pub async fn start_game(
        &self,
        game: &GameRecord,
        origin: Origin,
        news: Vec<String>,
    ) -> Result<()> {
        let mut job = Job { start: Some(Box::new(game.clone())), news, ..Job::default() };
        match origin {
            Origin::Direct => {}
            Origin::Challenge => job.accept = Some(game.id),
            Origin::Rematch { of, number, event } => job.events = rows(of, number, &[event])?,
        }
        self.journal.write(job).await.map(drop)
    }

    /// Returns once the events, numbered from `first`, are on disk with `news`. A number that is taken is a conflict.
    ///
    /// With `finish`, the result and the new ratings are in the same transaction, and their change is returned.
    pub async fn append(
        &self,
        game: GameId,
        first: u32,
        events: &[Event],
        finish: Option<Box<Finish>>,
        news: Vec<String>,
    ) -> Result<RatingChange> {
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
) -> Result<Vec<RatingChange>> {
    events.write(transaction).await?;

    let finishes: Vec<_> = jobs.iter().filter_map(|job| job.finish.as_deref()).collect();
    let challenges = jobs.iter().filter_map(|job| job.challenge.as_ref());
    let players = finishes.iter().flat_map(|finish| finish.players());
    let users: Vec<_> = players.chain(challenges.clone().map(|(it, _)| it.from)).collect();
    lock_users(transaction, &users).await?;

    let mut changes = finish::write(transaction, &finishes).await?.into_iter();
    for (challenge, limit) in challenges {
        challenges::insert(transaction, challenge, *limit).await?;
    }
    challenges::accept(transaction, jobs.iter().filter_map(|job| job.accept).collect()).await?;
    let games = jobs.iter().filter_map(|job| job.start.as_deref()).map(game_row);
    let sql = "INSERT INTO games (id, white_id, black_id, terms, created_at) VALUES";
    bulk::execute(transaction, sql, &games.collect::<Result<Vec<_>>>()?).await?;

    Ok(jobs.iter().map(|job| job.finish.as_ref().and_then(|_| changes.next()?)).collect())
}

fn game_row(game: &GameRecord) -> Result<Cells> {
    let [white, black] = Color::ALL.map(|color| game.user(color));
    Ok(cells![game.id, white, black, serde_json::to_string(&game.terms)?, game.created_at])
}
