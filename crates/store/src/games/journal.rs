//! A server's one writer of games. Whatever arrives during a commit goes into the next, so many games share each sync.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{AnyConnection, AnyPool, Connection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::job::{self, Job, RatingChange};
use crate::database::begin;
use crate::servers::Outbox;
use crate::{Error, Result};

const JOBS_A_COMMIT: usize = 512;
/// How long PostgreSQL may take. It is more than a stalled server can keep its locks.
pub(crate) const COMMIT_TIME: Duration = Duration::from_secs(5);

type Waiting = (Job, oneshot::Sender<Result<RatingChange>>);

#[derive(Clone)]
pub(crate) struct Journal {
    jobs: mpsc::Sender<Waiting>,
    writer: Writer,
}

#[derive(Clone)]
struct Writer {
    pool: AnyPool,
    /// Only a server on a shared database has one.
    outbox: Option<Arc<Outbox>>,
}

impl Journal {
    pub(crate) fn start(pool: AnyPool, outbox: Option<Outbox>) -> Self {
        let (jobs, mut receiver) = mpsc::channel(8 * JOBS_A_COMMIT);
        let writer = Writer { pool, outbox: outbox.map(Arc::new) };
        let journal = Self { jobs, writer: writer.clone() };
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while receiver.recv_many(&mut batch, JOBS_A_COMMIT).await > 0 {
                writer.answer(std::mem::take(&mut batch)).await;
            }
        });
        journal
    }

    pub(crate) fn outbox(&self) -> Option<&Outbox> {
        self.writer.outbox.as_deref()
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

    pub(super) async fn write(&self, job: Job) -> Result<RatingChange> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send((job, reply)).await.map_err(|_| Error::Closed)?;
        answer.await.map_err(|_| Error::Closed)?
    }
}

impl Writer {
    async fn answer(&self, batch: Vec<Waiting>) {
        let mut parts: Vec<(Vec<_>, Vec<_>)> = vec![batch.into_iter().unzip()];
        while let Some((mut jobs, mut replies)) = parts.pop() {
            match self.commit(&jobs).await {
                Ok(changes) => {
                    replies.into_iter().zip(changes).for_each(|(to, it)| drop(to.send(Ok(it))));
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

    async fn commit(&self, jobs: &[Job]) -> Result<Vec<RatingChange>> {
        let Some(outbox) = &self.outbox else {
            let mut transaction = begin(&self.pool).await?;
            let changes = job::write(&mut transaction, jobs).await?;
            transaction.commit().await?;
            return Ok(changes);
        };
        let mut connection = self.pool.acquire().await?;
        let written = timeout(COMMIT_TIME, commit_with_news(&mut connection, jobs, outbox)).await;
        let written = written.unwrap_or_else(|late| Err(late.into()));
        if matches!(written, Err(Error::Unreachable(_))) {
            connection.close_on_drop();
            outbox.raise_doubt();
        }
        written
    }
}

async fn commit_with_news(
    connection: &mut AnyConnection,
    jobs: &[Job],
    outbox: &Outbox,
) -> Result<Vec<RatingChange>> {
    let mut transaction = connection.begin().await?;
    let changes = job::write(&mut transaction, jobs).await?;
    let sent = outbox.write(&mut transaction, jobs.iter().flat_map(|job| &job.news)).await?;
    transaction.commit().await?;
    outbox.forget(sent);
    Ok(changes)
}
