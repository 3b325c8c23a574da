//! Uploaded files. Each is kept until its games are in, so that a server that is killed goes on by itself.

use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::any::AnyRow;
use ts_rs::TS;

use super::CollectionId;
use crate::database::text::{from_word, word};
use crate::{Error, GameId, Result, Store, UserId, now};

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

impl ImportRecord {
    fn from_row(row: &AnyRow) -> Result<Self> {
        let count = |column| row.try_get::<i64, _>(column).map(|count| count as u64);
        Ok(Self {
            id: from_word(row.try_get("id")?)?,
            collection: from_word(row.try_get("collection_id")?)?,
            owner: row.try_get::<Option<i64>, _>("user_id")?.map(UserId),
            file: row.try_get("file")?,
            stamp: row.try_get("stamp")?,
            size: count("size")?,
            state: from_word(row.try_get("state")?)?,
            received: count("received")?,
            added: count("added")?,
            read: count("games_read")?,
            report: row.try_get("report")?,
        })
    }
}

impl Store {
    /// Those into the user's collections, and into reference collections too if that is asked.
    pub async fn imports(&self, user: UserId, reference: bool) -> Result<Vec<ImportRecord>> {
        let query = sqlx::query(select_imports!("(user_id = $1 OR user_id IS NULL AND $2 = 1)"));
        let rows = query.bind(user.0).bind(i64::from(reference)).fetch_all(&self.readers).await?;
        rows.iter().map(ImportRecord::from_row).collect()
    }

    /// Those that no other server is working on.
    pub async fn waiting_imports(&self) -> Result<Vec<ImportRecord>> {
        let query = sqlx::query(select_imports!("state = 'waiting' AND held_until <= $1"));
        let rows = query
            .bind(if self.is_shared() { now() } else { i64::MAX })
            .fetch_all(&self.readers)
            .await?;
        rows.iter().map(ImportRecord::from_row).collect()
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
        let query = sqlx::query(sql).bind(id.as_str()).bind(into.as_str()).bind(file).bind(stamp);
        query.bind(size as i64).bind(now()).bind(report).execute(&self.writer).await?;
        Ok(())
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
        let query = sqlx::query(sql)
            .bind(id.as_str())
            .bind(start as i64)
            .bind(start as i64 + length as i64);
        if query.execute(&mut *transaction).await?.rows_affected() == 1 {
            let query = sqlx::query(
                "INSERT INTO library_chunks (import_id, start, bytes) VALUES ($1, $2, $3)",
            );
            query
                .bind(id.as_str())
                .bind(start as i64)
                .bind(compressed)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn chunk(&self, id: ImportId, start: u64) -> Result<Vec<u8>> {
        let query = sqlx::query_scalar(
            "SELECT bytes FROM library_chunks WHERE import_id = $1 AND start = $2",
        );
        query
            .bind(id.as_str())
            .bind(start as i64)
            .fetch_optional(&self.readers)
            .await?
            .ok_or(Error::Conflict)
    }

    /// Saves how far `import` has come from `read_before`. It is a conflict if it was cancelled, or another server is ahead.
    pub async fn advance_import(&self, import: &ImportRecord, read_before: u64) -> Result<()> {
        let sql =
            "UPDATE library_imports SET games_read = $3, report = $4, state = $5, held_until = $6
            WHERE id = $1 AND games_read = $2 AND state = 'waiting'";
        let query = sqlx::query(sql)
            .bind(import.id.as_str())
            .bind(read_before as i64)
            .bind(import.read as i64);
        let query = query.bind(import.report.as_str()).bind(word(import.state)).bind(now() + LEASE);
        if query.execute(&self.writer).await?.rows_affected() == 1 {
            Ok(())
        } else {
            Err(Error::Conflict)
        }
    }

    /// The games that it has added stay.
    pub async fn remove_import(&self, id: ImportId) -> Result<()> {
        let query = sqlx::query("UPDATE library_imports SET state = 'removed' WHERE id = $1");
        query.bind(id.as_str()).execute(&self.writer).await?;
        Ok(())
    }
}
