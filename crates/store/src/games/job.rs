//! What the journal is given to write, and the statements for it.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::challenges;
use crate::database::lock_users;
use crate::{ByColor, ChallengeStatus, Color, Event, Finish, GameId, GameRecord, Result, Store};

/// Each number of rows is a statement of its own to prepare and keep.
const ROWS_A_STATEMENT: usize = 32;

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
    events: Vec<EventRow>,
    start: Option<Box<GameRecord>>,
    accept: Option<GameId>,
    finish: Option<Box<Finish>>,
    pub news: Vec<String>,
}

struct EventRow {
    game: GameId,
    number: u32,
    json: String,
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

/// Every server takes its locks in the same order, events and then players, so that two do not wait for each other.
pub(super) async fn write(
    transaction: &mut AnyConnection,
    jobs: &[Job],
) -> Result<Vec<RatingChange>> {
    let mut events: Vec<_> = jobs.iter().flat_map(|job| &job.events).collect();
    events.sort_unstable_by_key(|row| (row.game, row.number));
    for rows in events.chunks(ROWS_A_STATEMENT) {
        insert_events(transaction, rows).await?;
    }
    let results = jobs.iter().filter_map(|job| job.finish.as_deref());
    let players: Vec<_> =
        results.flat_map(|finish| [finish.users.white, finish.users.black]).flatten().collect();
    lock_users(transaction, &players).await?;
    let mut changes = Vec::with_capacity(jobs.len());
    for job in jobs {
        if let Some(id) = job.accept {
            challenges::close(transaction, id, ChallengeStatus::Accepted).await?;
        }
        if let Some(game) = &job.start {
            insert_game(transaction, game).await?;
        }
        changes.push(match &job.finish {
            Some(finish) => finish.write(transaction).await?,
            None => None,
        });
    }
    Ok(changes)
}

async fn insert_events(connection: &mut AnyConnection, rows: &[&EventRow]) -> Result<()> {
    let values: Vec<_> = (0..rows.len())
        .map(|row| format!("(${}, ${}, ${})", 3 * row + 1, 3 * row + 2, 3 * row + 3))
        .collect();
    let mut query =
        sqlx::query(AssertSqlSafe(format!("INSERT INTO events VALUES {}", values.join(", "))));
    for row in rows {
        query = query.bind(row.game.as_str()).bind(i64::from(row.number)).bind(row.json.as_str());
    }
    query.execute(connection).await?;
    Ok(())
}

async fn insert_game(connection: &mut AnyConnection, game: &GameRecord) -> Result<()> {
    let [white, black] = Color::ALL.map(|color| game.user(color).map(|user| user.0));
    let query = sqlx::query(
        "INSERT INTO games (id, white_id, black_id, terms, created_at) VALUES ($1, $2, $3, $4, $5)",
    );
    let query = query
        .bind(game.id.as_str())
        .bind(white)
        .bind(black)
        .bind(serde_json::to_string(&game.terms)?);
    query.bind(game.created_at).execute(connection).await?;
    Ok(())
}
