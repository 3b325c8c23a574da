//! How the servers that share a PostgreSQL database keep each other informed.
//!
//! Each commit of a server's journal adds one row of news, and each server reads the rows of all the others. A
//! notification only says that it is worth looking. What the lines of news mean is the server's affair.

mod follower;
mod outbox;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::follower::{Follower, MessageBatch};
pub(crate) use self::outbox::Outbox;
use crate::{GameId, Result, Store, now};

/// How long news is kept for a server that has fallen behind.
pub const NEWS_LIFE: Duration = Duration::from_secs(30);
const SPENT_SEEK_LIFE: Duration = Duration::from_secs(3600);
const CHANNEL: &str = "tabiya_news";

/// Drawn afresh at each start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ServerId(pub i64);

impl Store {
    /// None unless this is a server on a shared database.
    pub fn server_id(&self) -> Option<ServerId> {
        self.journal.outbox().map(|outbox| outbox.server)
    }

    /// Sends a line to the other servers, as soon as the database takes it. After a failure it may arrive twice.
    pub fn tell_servers(&self, line: String) {
        if self.journal.outbox().is_some_and(|outbox| outbox.add(line)) {
            self.journal.nudge();
        }
    }

    /// Waits until all that was told so far is there for the other servers to read.
    pub async fn flush_news(&self) -> Result<()> {
        match self.journal.outbox() {
            Some(outbox) if !outbox.is_empty() => self.journal.flush().await,
            _ => Ok(()),
        }
    }

    /// Writes a row of news even if there is none, to show that this server is alive and can write.
    pub async fn beat(&self) -> Result<()> {
        self.journal.flush().await
    }

    /// True once after a write that may or may not have been committed. A later [beat](Self::beat) settles which.
    pub fn take_uncertain_write(&self) -> bool {
        self.journal.outbox().is_some_and(Outbox::take_uncertain_write)
    }

    /// Uses up all of these seeks, and returns nothing; or none of them, and returns those that somebody else has.
    pub async fn spend_seeks(&self, seeks: &[GameId]) -> Result<Vec<GameId>> {
        if !self.is_shared() {
            return Ok(Vec::new());
        }
        let mut seeks = seeks.to_vec();
        seeks.sort_unstable();
        let (mut transaction, mut lost) = (self.begin().await?, Vec::new());
        for seek in seeks {
            let sql = "INSERT INTO live_spent_seeks VALUES ($1, $2) ON CONFLICT DO NOTHING";
            if !query!(sql, seek, now()).changes(&mut *transaction).await? {
                lost.push(seek);
            }
        }
        if lost.is_empty() { transaction.commit().await } else { transaction.rollback().await }?;
        Ok(lost)
    }

    /// Deletes what was written before `time`. Seeks that were spent are remembered for longer.
    pub async fn expire_news(&self, time: i64) -> Result<()> {
        for (sql, life) in [
            ("DELETE FROM live_news WHERE written_at < $1", Duration::ZERO),
            ("DELETE FROM live_spent_seeks WHERE spent_at < $1", SPENT_SEEK_LIFE),
        ] {
            query!(sql, time - life.as_millis() as i64).run(&self.writer).await?;
        }
        Ok(())
    }
}
