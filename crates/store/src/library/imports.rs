//! Uploaded files. Each is kept until its games are in, so that a server that is killed goes on by itself.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::CollectionId;
use crate::database::cell::word;
use crate::{GameId, Result, Store, UserId, now};

pub type ImportId = GameId;

/// How long a server keeps an import to itself after it has last got on with it.
const LEASE: i64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ImportState {
    Uploading,
    /// Whole, and being read or about to be.
    Waiting,
    Done,
}

#[derive(Clone, Debug)]
pub struct ImportRecord {
    pub id: ImportId,
    pub collection: CollectionId,
    /// The collection's.
    pub owner: Option<UserId>,
    pub file: String,
    pub stamp: String,
    pub size: u64,
    pub state: ImportState,
    pub received: u64,
    pub added: u64,
    pub read: u64,
    /// The server's JSON.
    pub report: String,
}

macro_rules! select_imports {
    ($condition:literal) => {
        concat!(
            "SELECT i.*, user_id FROM library_imports i JOIN library_collections c ON c.id = collection_id
            WHERE removed = 0 AND state <> 'removed' AND ",
            $condition,
            " ORDER BY begun_at, i.id"
        )
    };
}

from_row!(ImportRecord {
    id,
    collection: collection_id,
    owner: user_id,
    file,
    stamp,
    size,
    state,
    received,
    added,
    read: games_read,
    report
});

impl Store {
    /// Those into the user's collections, and into reference collections too if that is asked.
    pub async fn imports(&self, user: UserId, reference: bool) -> Result<Vec<ImportRecord>> {
        let sql = select_imports!("(user_id = $1 OR user_id IS NULL AND $2 = 1)");
        query!(sql, user, reference).all(&self.readers).await
    }

    /// Those that no other server is working on.
    pub async fn waiting_imports(&self) -> Result<Vec<ImportRecord>> {
        let sql = select_imports!("state = 'waiting' AND held_until <= $1");
        query!(sql, if self.is_shared() { now() } else { i64::MAX }).all(&self.readers).await
    }

    pub async fn begin_import(
        &self,
        id: ImportId,
        into: CollectionId,
        file: &str,
        stamp: &str,
        size: u64,
        report: &str,
    ) -> Result<()> {
        let sql = "INSERT INTO library_imports (id, collection_id, file, stamp, size, begun_at, report, state)
            VALUES ($1, $2, $3, $4, $5, $6, $7, 'uploading')";
        query!(sql, id, into, file, stamp, size, now(), report).run(&self.writer).await
    }

    /// Keeps the file's `length` bytes from `start` on, if those are the next. A chunk that comes again changes nothing.
    pub async fn add_chunk(
        &self,
        id: ImportId,
        start: u64,
        length: usize,
        compressed: &[u8],
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let sql = "UPDATE library_imports SET received = $3, state = CASE WHEN $3 = size THEN 'waiting' ELSE state END
            WHERE id = $1 AND received = $2 AND $3 <= size AND state = 'uploading'";
        if query!(sql, id, start, start + length as u64).changes(&mut *transaction).await? {
            let sql = "INSERT INTO library_chunks (import_id, start, bytes) VALUES ($1, $2, $3)";
            query!(sql, id, start, compressed).run(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn chunk(&self, id: ImportId, start: u64) -> Result<Vec<u8>> {
        let sql = "SELECT bytes FROM library_chunks WHERE import_id = $1 AND start = $2";
        query!(sql, id, start).one(&self.readers).await
    }

    /// Saves how far `import` has come from `read_before`. It is a conflict if it was cancelled, or another server is ahead.
    pub async fn advance_import(&self, import: &ImportRecord, read_before: u64) -> Result<()> {
        let ImportRecord { id, read, report, state, .. } = import;
        let sql =
            "UPDATE library_imports SET games_read = $3, report = $4, state = $5, held_until = $6
            WHERE id = $1 AND games_read = $2 AND state = 'waiting'";
        query!(sql, id, read_before, read, report, word(state), now() + LEASE)
            .must_change(&self.writer)
            .await
    }

    /// The games that it has added stay.
    pub async fn remove_import(&self, id: ImportId) -> Result<()> {
        let sql = "UPDATE library_imports SET state = 'removed' WHERE id = $1";
        query!(sql, id).run(&self.writer).await
    }
}
