//! Collections of games. What their rows hold is the business of the crate `library`.

mod imports;
mod played;
mod shelf;

use std::time::Instant;

use sqlx::AssertSqlSafe;

pub use self::imports::{ImportId, ImportRecord, ImportState};
pub use self::shelf::StoredShelf;
use crate::{GameId, Result, Store, UserId, now};

pub type CollectionId = GameId;

/// After this, an upload that was broken off goes, and so does a collection that has stayed empty.
const PATIENCE: i64 = 7 * 24 * 3600 * 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub id: CollectionId,
    /// None for a reference collection.
    pub owner: Option<UserId>,
    pub name: String,
    /// The owner's name in these games.
    pub player: Option<String>,
    pub games: u32,
}

from_row!(Collection { id, owner: user_id, name, player, games });

impl Store {
    /// The reference collections and the viewer's own, by name. There is no other way to a collection.
    pub async fn collections(&self, viewer: Option<UserId>) -> Result<Vec<Collection>> {
        let sql = "SELECT * FROM library_collections WHERE (user_id IS NULL OR user_id = $1) AND removed = 0
            ORDER BY name, id";
        query!(sql, viewer).all(&self.readers).await
    }

    /// The owner's collection of that name, for a file to be added to. If they have none, it is made with `new_id`.
    pub async fn collection_to_fill(
        &self,
        owner: Option<UserId>,
        name: &str,
        new_id: CollectionId,
    ) -> Result<Collection> {
        const NAMED: &str = "name = $1 AND user_id IS NOT DISTINCT FROM $2 AND removed = 0";
        let add = format!(
            "INSERT INTO library_collections (name, user_id, used_at, id) SELECT $1, $2, $3, $4
            WHERE NOT EXISTS (SELECT 1 FROM library_collections WHERE {NAMED}) ON CONFLICT DO NOTHING"
        );
        let touch =
            format!("UPDATE library_collections SET used_at = $3 WHERE {NAMED} RETURNING *");
        query!(AssertSqlSafe(add), name, owner, now(), new_id).run(&self.writer).await?;
        query!(AssertSqlSafe(touch), name, owner, now()).one(&self.writer).await
    }

    /// It is a conflict if another reference collection has the name.
    pub async fn describe_collection(
        &self,
        id: CollectionId,
        name: &str,
        player: Option<&str>,
    ) -> Result<()> {
        let sql = "UPDATE library_collections SET name = $2, player = $3 WHERE id = $1";
        query!(sql, id, name, player).run(&self.writer).await
    }

    /// Names the owner in a private collection that has no such name yet.
    pub async fn suggest_player(&self, id: CollectionId, player: &str) -> Result<()> {
        let sql = "UPDATE library_collections SET player = $2 WHERE id = $1 AND player IS NULL AND user_id IS NOT NULL";
        query!(sql, id, player).run(&self.writer).await
    }

    /// It is gone at once. [`Store::sweep_library`] frees its room.
    pub async fn remove_collection(&self, id: CollectionId) -> Result<()> {
        query!("UPDATE library_collections SET removed = 1 WHERE id = $1", id)
            .run(&self.writer)
            .await
    }

    /// What a user's collections take.
    pub async fn library_bytes(&self, user: UserId) -> Result<u64> {
        let sql = "SELECT CAST(COALESCE(SUM(LENGTH(bytes)), 0) AS BIGINT) FROM library_rows
            WHERE collection_id IN (SELECT id FROM library_collections WHERE user_id = $1 AND removed = 0)";
        query!(sql, user).one(&self.readers).await
    }

    /// Deletes what is no longer needed, in writes so small and so far apart that no game waits for them.
    pub async fn sweep_library(&self) -> Result<()> {
        const SPENT: &str =
            "SELECT i.id FROM library_imports i JOIN library_collections c ON c.id = collection_id
            WHERE removed = 1 OR state = 'removed' OR state <> 'waiting' AND begun_at < $1";
        const UNWANTED: &str =
            "SELECT id FROM library_collections WHERE removed = 1 OR games = 0 AND used_at < $1";
        let chunks = format!("import_id IN ({SPENT} OR state = 'done') LIMIT 4");
        for (table, key, condition) in [
            ("library_chunks", "import_id, start", chunks),
            ("library_imports", "id", format!("id IN ({SPENT})")),
            (
                "library_rows",
                "collection_id, part, number",
                format!("collection_id IN ({UNWANTED}) LIMIT 32"),
            ),
            ("library_collections", "id", format!("id IN ({UNWANTED})")),
        ] {
            let some = format!("SELECT {key} FROM {table} WHERE {condition}");
            let query = |sql: String| query!(AssertSqlSafe(sql), now() - PATIENCE);
            while query(some.clone()).first::<String>(&self.readers).await?.is_some() {
                let began = Instant::now();
                query(format!("DELETE FROM {table} WHERE ({key}) IN ({some})"))
                    .run(&self.writer)
                    .await?;
                tokio::time::sleep(began.elapsed()).await;
            }
        }
        Ok(())
    }
}
