//! The one writer of games. Whatever arrives during a commit goes into the next, so many games share each sync.

use sqlx::{AnyConnection, AnyPool, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot};

use super::challenges;
use crate::database::begin;
use crate::{
    ByColor, ChallengeStatus, Color, Error, Event, Finish, GameId, GameRecord, Result, Store,
};

const JOBS_A_COMMIT: usize = 512;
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

type RatingChange = Option<ByColor<i32>>;

/// All of a job is written or none of it.
#[derive(Default)]
struct Job {
    events: Vec<EventRow>,
    start: Option<Box<GameRecord>>,
    accept: Option<GameId>,
    finish: Option<Box<Finish>>,
}

struct EventRow {
    game: GameId,
    number: u32,
    json: String,
}

type Waiting = (Job, oneshot::Sender<Result<RatingChange>>);

#[derive(Clone)]
pub(crate) struct Journal(mpsc::Sender<Waiting>);

impl Store {
    pub async fn start_game(&self, game: &GameRecord, origin: Origin) -> Result<()> {
        let mut job = Job { start: Some(Box::new(game.clone())), ..Job::default() };
        match origin {
            Origin::Direct => {}
            Origin::Challenge => job.accept = Some(game.id),
            Origin::Rematch { of, number, event } => job.events = rows(of, number, &[event])?,
        }
        self.journal.write(job).await.map(drop)
    }

    /// Returns once the events, numbered from `first`, are on disk. A number that is taken is a conflict.
    ///
    /// With `finish`, the result and the new ratings are in the same transaction, and their change is returned.
    pub async fn append(
        &self,
        game: GameId,
        first: u32,
        events: &[Event],
        finish: Option<Box<Finish>>,
    ) -> Result<RatingChange> {
        self.journal
            .write(Job { events: rows(game, first, events)?, finish, ..Job::default() })
            .await
    }
}

fn rows(game: GameId, first: u32, events: &[Event]) -> Result<Vec<EventRow>> {
    let row = |(number, event)| Ok(EventRow { game, number, json: serde_json::to_string(event)? });
    (first..).zip(events).map(row).collect()
}

impl Journal {
    pub(crate) fn start(writer: AnyPool) -> Self {
        let (sender, mut receiver) = mpsc::channel(8 * JOBS_A_COMMIT);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while receiver.recv_many(&mut batch, JOBS_A_COMMIT).await > 0 {
                answer(&writer, std::mem::take(&mut batch)).await;
            }
        });
        Self(sender)
    }

    async fn write(&self, job: Job) -> Result<RatingChange> {
        let (reply, answer) = oneshot::channel();
        self.0.send((job, reply)).await.map_err(|_| Error::Closed)?;
        answer.await.map_err(|_| Error::Closed)?
    }
}

async fn answer(writer: &AnyPool, batch: Vec<Waiting>) {
    let (jobs, replies): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
    if let Ok(changes) = commit(writer, &jobs).await {
        replies.into_iter().zip(changes).for_each(|(reply, change)| drop(reply.send(Ok(change))));
        return;
    }
    // Try each alone, so that one bad job fails no other.
    for (job, reply) in jobs.into_iter().zip(replies) {
        drop(reply.send(commit(writer, &[job]).await.map(|mut changes| changes.pop().flatten())));
    }
}

async fn commit(writer: &AnyPool, jobs: &[Job]) -> Result<Vec<RatingChange>> {
    let mut transaction = begin(writer).await?;
    let events: Vec<_> = jobs.iter().flat_map(|job| &job.events).collect();
    for rows in events.chunks(ROWS_A_STATEMENT) {
        insert_events(&mut transaction, rows).await?;
    }
    let mut changes = Vec::with_capacity(jobs.len());
    for job in jobs {
        if let Some(id) = job.accept {
            challenges::close(&mut transaction, id, ChallengeStatus::Accepted).await?;
        }
        if let Some(game) = &job.start {
            insert_game(&mut transaction, game).await?;
        }
        changes.push(match &job.finish {
            Some(finish) => finish.write(&mut transaction).await?,
            None => None,
        });
    }
    transaction.commit().await?;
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
