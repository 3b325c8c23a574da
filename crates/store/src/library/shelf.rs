//! A collection's rows, for the library's work. That runs on a thread of its own, so these calls block.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Mutex;
use std::time::Instant;

use sqlx::AssertSqlSafe;
use tabiya_library::{self as library, Part, Row, Shelf};
use tokio::runtime::Handle;

use super::{CollectionId, ImportId};
use crate::database::bulk;
use crate::{Result, Store, ToCell, lock};

pub struct StoredShelf {
    store: Store,
    runtime: Handle,
    collection: CollectionId,
    /// Counts the games as they are written, so that a kill cannot make its count wrong.
    import: Option<ImportId>,
    /// After each write, live games have the database to themselves for as long again.
    next_write: Mutex<Instant>,
}

impl Store {
    /// Call this within the runtime, and use the shelf outside it.
    pub fn shelf(&self, collection: CollectionId, import: Option<ImportId>) -> StoredShelf {
        let (store, runtime) = (self.clone(), Handle::current());
        StoredShelf { store, runtime, collection, import, next_write: Mutex::new(Instant::now()) }
    }
}

impl StoredShelf {
    /// Waits for another of the store's calls.
    pub fn wait<T>(&self, call: impl Future<Output = Result<T>>) -> library::Result<T> {
        self.runtime.block_on(call).map_err(|error| library::Error::Store(error.into()))
    }

    async fn commit(
        &self,
        rows: Vec<Row>,
        games: Option<Range<u32>>,
    ) -> Result<library::Result<()>> {
        let Range { start, end } = games.clone().unwrap_or_default();
        let (id, added) = (self.collection, end - start);
        let mut transaction = self.store.begin().await?;
        let sql = "UPDATE library_collections SET games = games + $2 WHERE id = $1 AND removed = 0 RETURNING games";
        match query!(sql, id, added).first::<u32>(&mut *transaction).await? {
            None => return Ok(Err(library::Error::Stopped)),
            Some(now) if games.is_some() && now != end => {
                return Ok(Err(library::Error::Overtaken));
            }
            Some(_) => {}
        }
        if let Some(import) = self.import {
            let sql =
                "UPDATE library_imports SET added = added + $2 WHERE id = $1 AND state = 'waiting'";
            if !query!(sql, import, added).changes(&mut *transaction).await? {
                return Ok(Err(library::Error::Stopped));
            }
        }
        let rows = Vec::from_iter(
            rows.into_iter().map(|row| cells![id, row.part as i64, row.number, row.bytes]),
        );
        let sql = "INSERT INTO library_rows (collection_id, part, number, bytes) VALUES
            ON CONFLICT (collection_id, part, number) DO UPDATE SET bytes = excluded.bytes";
        bulk::execute(&mut transaction, sql, &rows).await?;
        Ok(Ok(transaction.commit().await?))
    }
}

impl Shelf for StoredShelf {
    fn games(&self) -> library::Result<u32> {
        let sql = "SELECT games FROM library_collections WHERE id = $1 AND removed = 0";
        let games = self.wait(query!(sql, self.collection).first(&self.store.readers))?;
        games.ok_or(library::Error::Stopped)
    }

    fn read(&self, part: Part, numbers: &[u64]) -> library::Result<Vec<Vec<u8>>> {
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        // A list of fixed length makes few statements to prepare.
        let length = numbers.len().next_power_of_two();
        let list = Vec::from_iter((3..3 + length).map(|place| format!("${place}"))).join(",");
        let sql = format!(
            "SELECT number, bytes FROM library_rows WHERE collection_id = $1 AND part = $2 AND number IN ({list})"
        );
        let padded = numbers.iter().cycle().take(length).map(u64::to_cell).collect();
        let query = query!(AssertSqlSafe(sql), self.collection, part as i64).and(padded);
        let mut rows =
            HashMap::<u64, Vec<u8>>::from_iter(self.wait(query.all(&self.store.readers))?);
        Ok(numbers.iter().map(|number| rows.remove(number).unwrap_or_default()).collect())
    }

    fn write(&self, rows: Vec<Row>, games: Option<Range<u32>>) -> library::Result<()> {
        let mut next_write = lock(&self.next_write);
        std::thread::sleep(next_write.saturating_duration_since(Instant::now()));
        let began = Instant::now();
        let done = self.wait(self.commit(rows, games));
        *next_write = Instant::now() + began.elapsed();
        done?
    }
}
