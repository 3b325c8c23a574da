//! A server's one writer of games. Whatever arrives during a commit goes into the next, so many games share each sync.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use sqlx::{AnyPool, Connection};
use tokio::runtime;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::job::{self, Job};
use super::log::{EventRow, Log, Plan};
use crate::database::begin;
use crate::servers::Outbox;
use crate::{Error, GameEnd, GameId, Result, lock};

const JOBS_A_COMMIT: usize = 512;
/// Commits begin at least this far apart. A busy server then makes fewer and larger ones, which saves a quarter of its work.
const COMMIT_GAP: Duration = Duration::from_millis(4);
/// How long PostgreSQL may take. It is more than a stalled server can keep its locks.
pub(crate) const COMMIT_TIME: Duration = Duration::from_secs(5);

type Waiting = (Job, oneshot::Sender<Result<Option<GameEnd>>>);

#[derive(Clone)]
pub(crate) struct Journal {
    jobs: mpsc::Sender<Waiting>,
    writer: Writer,
}

#[derive(Clone)]
struct Writer {
    pool: AnyPool,
    role: Arc<Role>,
}

pub(crate) enum Role {
    Tool,
    /// The one server of a SQLite file.
    Alone(Mutex<Log>),
    /// A server on PostgreSQL.
    Peer(Outbox),
}

impl Journal {
    /// It gets a thread of its own. As one task among thousands, it would queue behind the games that each commit wakes.
    pub(crate) fn start(pool: AnyPool, role: Role) -> Result<Self> {
        let (jobs, receiver) = mpsc::channel(8 * JOBS_A_COMMIT);
        let writer = Writer { pool, role: Arc::new(role) };
        let journal = Self { jobs, writer: writer.clone() };
        let work = move || {
            let runtime = runtime::Builder::new_current_thread().enable_all().build();
            runtime.map(|runtime| runtime.block_on(writer.work(receiver))).unwrap_or_else(|error| {
                tracing::error!("cannot start writing games: {error}");
            })
        };
        thread::Builder::new().name("journal".into()).spawn(work).map_err(Error::Thread)?;
        Ok(journal)
    }

    pub(crate) fn outbox(&self) -> Option<&Outbox> {
        if let Role::Peer(outbox) = &*self.writer.role { Some(outbox) } else { None }
    }

    /// The game's committed events that may not be in `events` yet. Ask for these first, as they only move there.
    pub(super) fn unfiled(&self, game: GameId) -> Vec<EventRow> {
        match &*self.writer.role {
            Role::Alone(log) => lock(log).unfiled(game).to_vec(),
            Role::Tool | Role::Peer(_) => Vec::new(),
        }
    }

    /// Waits for a commit, which takes along what is in the outbox.
    pub(crate) async fn flush(&self) -> Result<()> {
        self.write(Job::default()).await.map(drop)
    }

    /// Asks for a commit without waiting. If the queue is full, one is coming anyway.
    pub(crate) fn nudge(&self) {
        drop(self.jobs.try_send((Job::default(), oneshot::channel().0)));
    }

    pub(crate) async fn close(&self) {
        self.writer.pool.close().await;
    }

    pub(super) async fn write(&self, job: Job) -> Result<Option<GameEnd>> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send((job, reply)).await.map_err(|_| Error::Closed)?;
        answer.await.map_err(|_| Error::Closed)?
    }
}

impl Writer {
    async fn work(self, mut waiting: mpsc::Receiver<Waiting>) {
        let mut batch = Vec::new();
        while waiting.recv_many(&mut batch, JOBS_A_COMMIT).await > 0 {
            let began = Instant::now();
            self.answer(std::mem::take(&mut batch)).await;
            thread::sleep(COMMIT_GAP.saturating_sub(began.elapsed()));
        }
    }

    async fn answer(&self, batch: Vec<Waiting>) {
        let mut parts: Vec<(Vec<_>, Vec<_>)> = vec![batch.into_iter().unzip()];
        while let Some((mut jobs, mut replies)) = parts.pop() {
            match self.commit(&jobs).await {
                Ok(ends) => {
                    replies.into_iter().zip(ends).for_each(|(to, it)| drop(to.send(Ok(it))));
                }
                Err(Error::Unreachable(cause)) => {
                    for reply in replies.into_iter().chain(parts.drain(..).flat_map(|part| part.1))
                    {
                        drop(reply.send(Err(Error::Unreachable(cause.clone()))));
                    }
                }
                // Halve it until the bad job stands alone, so that it fails no other.
                Err(_) if jobs.len() > 1 => {
                    let half = jobs.len() / 2;
                    parts.push((jobs.split_off(half), replies.split_off(half)));
                    parts.push((jobs, replies));
                }
                Err(error) => drop(replies.pop().map(|reply| reply.send(Err(error)))),
            }
        }
    }

    async fn commit(&self, jobs: &[Job]) -> Result<Vec<Option<GameEnd>>> {
        match &*self.role {
            Role::Tool => self.commit_plan(jobs, &Plan::without_log(job::events(jobs))).await,
            Role::Alone(log) => {
                let plan =
                    lock(log).plan(job::events(jobs), job::ended_games(jobs), Instant::now());
                let ends = self.commit_plan(jobs, &plan).await?;
                lock(log).apply(plan, Instant::now());
                Ok(ends)
            }
            Role::Peer(outbox) => self.commit_in_time(jobs, outbox).await,
        }
    }

    async fn commit_plan(&self, jobs: &[Job], plan: &Plan) -> Result<Vec<Option<GameEnd>>> {
        let mut transaction = begin(&self.pool).await?;
        let ends = job::write(&mut transaction, jobs, plan).await?;
        transaction.commit().await?;
        Ok(ends)
    }

    /// A connection that has just been dropped shows it only when it is used, so the next one gets a try too.
    async fn commit_in_time(&self, jobs: &[Job], outbox: &Outbox) -> Result<Vec<Option<GameEnd>>> {
        let mut tries_left = self.pool.size();
        loop {
            let (mut connection, mut committing) = (self.pool.acquire().await?, false);
            let write = async {
                let mut transaction = connection.begin().await?;
                let ends =
                    job::write(&mut transaction, jobs, &Plan::without_log(job::events(jobs)))
                        .await?;
                let sent =
                    outbox.write(&mut transaction, jobs.iter().flat_map(|job| &job.news)).await?;
                committing = true;
                transaction.commit().await?;
                outbox.forget(sent);
                Ok(ends)
            };
            let written = timeout(COMMIT_TIME, write).await;
            let may_retry = written.is_ok() && !committing && tries_left > 0;
            let written = written.unwrap_or_else(|late| Err(late.into()));
            if matches!(written, Err(Error::Unreachable(_))) {
                connection.close_on_drop();
                if may_retry {
                    tries_left -= 1;
                    continue;
                }
                outbox.note_uncertain_write();
            }
            return written;
        }
    }
}
