//! The game trees of a study, each as PGN with a revision.

use serde::{Deserialize, Serialize};

use sqlx::{Any, AnyConnection, Transaction};
use ts_rs::TS;

use super::versions;
use crate::database::cell::word;
use crate::{Color, Query, Result, Store, UserId, now};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChapterRecord {
    pub id: String,
    pub revision: u32,
    pub pgn: String,
    /// The server's JSON: clocks, and what undoes the last edit.
    pub session: String,
    /// The server's JSON for lists. A chapter without one is neither listed as a board nor kept as a version.
    pub summary: Option<String>,
    /// The path of the move on the board.
    pub shown: String,
    pub orientation: Color,
}

pub struct NewChapter {
    pub name: String,
    pub record: ChapterRecord,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChapterEntry {
    pub id: String,
    /// Empty if it goes by its number.
    pub name: String,
    pub revision: u32,
    pub removed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ChapterChange {
    Rename {
        name: String,
    },
    /// Changes places with the chapter before it.
    MoveUp,
    /// The last chapter stays.
    Remove,
    BringBack,
    /// Only one that has been removed.
    Erase,
}

impl ChapterRecord {
    /// What it counts for against its owner's room.
    pub fn bytes(&self) -> usize {
        (self.pgn.len() + self.session.len()).max(1024)
    }
}

from_row!(ChapterRecord { id, revision, pgn, session, summary, shown, orientation });
from_row!(ChapterEntry { id, name, revision, removed });

impl Store {
    pub async fn chapter(&self, id: &str) -> Result<Option<ChapterRecord>> {
        query!("SELECT * FROM chapters WHERE id = $1", id).first(&self.readers).await
    }

    /// In their order, with those that were removed.
    pub async fn chapter_entries(&self, study: &str) -> Result<Vec<ChapterEntry>> {
        let sql =
            "SELECT id, name, revision, removed FROM chapters WHERE study_id = $1 ORDER BY place";
        query!(sql, study).all(&self.readers).await
    }

    /// Adds all at the end, or none. They take the place of the study's first chapter if that was never touched.
    pub async fn add_chapters(
        &self,
        study: &str,
        author: UserId,
        chapters: &[NewChapter],
    ) -> Result<()> {
        let mut transaction = self.begin_in_study(study).await?;
        if chapters.iter().any(|chapter| chapter.record.summary.is_some()) {
            let sql = "DELETE FROM chapters WHERE id = $1 AND summary IS NULL AND name = ''";
            query!(sql, study).run(&mut *transaction).await?;
        }
        for NewChapter { name, record } in chapters {
            add(&mut transaction, study, author, name, record).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Replaces the revision before this one; any other is a conflict. A removed chapter comes back by it.
    /// `takes_away` has the old one kept as a version in any case.
    pub async fn save_chapter(
        &self,
        study: &str,
        author: UserId,
        chapter: &ChapterRecord,
        takes_away: bool,
    ) -> Result<()> {
        let mut transaction = self.begin_in_study(study).await?;
        versions::keep(&mut transaction, study, author, chapter, takes_away).await?;
        let sql = "UPDATE chapters SET revision = $2, user_id = $3, changed_at = $4, bytes = $5, shown = $6,
            orientation = $7, summary = $8, session = $9, pgn = $10, removed = 0 WHERE id = $1 AND revision + 1 = $2";
        with_chapter(sql, author, chapter).must_change(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// False if the change does not apply to the chapter as it is.
    pub async fn change_chapter(
        &self,
        study: &str,
        id: &str,
        change: &ChapterChange,
    ) -> Result<bool> {
        let about = |sql| query!(sql, study, id);
        let query = match change {
            ChapterChange::Rename { name } => {
                about("UPDATE chapters SET name = $3 WHERE study_id = $1 AND id = $2").and(cells![name])
            }
            ChapterChange::MoveUp => about(
                "WITH pair AS MATERIALIZED (SELECT id, place FROM chapters WHERE study_id = $1 AND removed = 0
                    AND place <= (SELECT place FROM chapters WHERE id = $2) ORDER BY place DESC LIMIT 2)
                UPDATE chapters SET place = (SELECT MIN(place) + MAX(place) FROM pair) - place
                WHERE id IN (SELECT id FROM pair)",
            ),
            ChapterChange::Remove => about(
                "UPDATE chapters SET removed = 1 WHERE study_id = $1 AND id = $2
                AND EXISTS (SELECT 1 FROM chapters WHERE study_id = $1 AND id <> $2 AND removed = 0)",
            ),
            ChapterChange::BringBack => about("UPDATE chapters SET removed = 0 WHERE study_id = $1 AND id = $2"),
            ChapterChange::Erase => about("DELETE FROM chapters WHERE study_id = $1 AND id = $2 AND removed = 1"),
        };
        let mut transaction = self.begin_in_study(study).await?;
        let changed = query.changes(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(changed)
    }

    /// Changes how the owner looks at a chapter, which is no edit.
    pub async fn look_at_chapter(
        &self,
        owner: UserId,
        id: &str,
        shown: Option<&str>,
        orientation: Option<Color>,
    ) -> Result<()> {
        let sql = "UPDATE chapters SET shown = COALESCE($3, shown), orientation = COALESCE($4, orientation)
            WHERE id = $2 AND $1 = (SELECT user_id FROM studies WHERE id = chapters.study_id)";
        query!(sql, owner, id, shown, orientation.map(word)).run(&self.writer).await
    }

    /// A transaction that no other change to the study overlaps, since it holds the study's row.
    async fn begin_in_study(&self, study: &str) -> Result<Transaction<'static, Any>> {
        let mut transaction = self.begin().await?;
        query!("UPDATE studies SET used_at = $2 WHERE id = $1", study, now())
            .run(&mut *transaction)
            .await?;
        Ok(transaction)
    }
}

pub(super) async fn add(
    connection: &mut AnyConnection,
    study: &str,
    author: UserId,
    name: &str,
    chapter: &ChapterRecord,
) -> Result<()> {
    let sql = "INSERT INTO chapters
            (id, revision, user_id, changed_at, bytes, shown, orientation, summary, session, pgn, study_id, name, place)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12,
            (SELECT COALESCE(MAX(place), 0) + 1 FROM chapters WHERE study_id = $11))";
    with_chapter(sql, author, chapter).and(cells![study, name]).run(connection).await
}

/// With `$1` to `$10`.
fn with_chapter(sql: &'static str, author: UserId, chapter: &ChapterRecord) -> Query {
    let ChapterRecord { id, revision, pgn, session, summary, shown, orientation } = chapter;
    let (bytes, orientation) = (chapter.bytes(), word(orientation));
    query!(sql, id, revision, author, now(), bytes, shown, orientation, summary, session, pgn)
}
