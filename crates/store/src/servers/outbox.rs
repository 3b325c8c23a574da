//! One server's news on its way into the database.

use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::AnyConnection;

use super::{CHANNEL, ServerId};
use crate::database::clock::database_time;
use crate::{PostgresUrl, Result, lock};

pub(crate) struct Outbox {
    pub server: ServerId,
    pub url: PostgresUrl,
    /// Each stays until a commit that holds it is known to have succeeded.
    lines: Mutex<Vec<String>>,
    /// Whether a commit that has yet to read `lines` has been asked for.
    asked: AtomicBool,
    uncertain_write: AtomicBool,
}

impl Outbox {
    pub fn new(url: PostgresUrl) -> Self {
        let server = ServerId((RandomState::new().hash_one(()) >> 1) as i64);
        Self {
            server,
            url,
            lines: Mutex::default(),
            asked: false.into(),
            uncertain_write: false.into(),
        }
    }

    /// True if the caller should ask for a commit.
    pub fn add(&self, line: String) -> bool {
        lock(&self.lines).push(line);
        !self.asked.swap(true, Ordering::SeqCst)
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.lines).is_empty()
    }

    /// Writes the waiting lines and then `more` as one row. Returns how many to [forget](Self::forget) after the commit.
    pub async fn write<'a>(
        &self,
        transaction: &mut AnyConnection,
        more: impl Iterator<Item = &'a String>,
    ) -> Result<usize> {
        self.asked.store(false, Ordering::SeqCst);
        let (count, mut text) = {
            let lines = lock(&self.lines);
            (lines.len(), lines.join("\n"))
        };
        text.extend(more.flat_map(|line| ["\n", line.as_str()]));
        // The lock keeps this server's rows in order even if a commit that it has given up on is still under way.
        let sql = concat!(
            "INSERT INTO live_news (server, written_at, lines) SELECT $1, ",
            database_time!(),
            ", $2 FROM pg_advisory_xact_lock($1), pg_notify($3, CAST($1 AS TEXT))"
        );
        sqlx::query(sql).bind(self.server.0).bind(text).bind(CHANNEL).execute(transaction).await?;
        Ok(count)
    }

    pub fn forget(&self, count: usize) {
        lock(&self.lines).drain(..count);
    }

    pub fn note_uncertain_write(&self) {
        self.uncertain_write.store(true, Ordering::SeqCst);
    }

    pub fn take_uncertain_write(&self) -> bool {
        self.uncertain_write.swap(false, Ordering::SeqCst)
    }
}
