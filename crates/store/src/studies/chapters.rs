//! The game trees of a study, each as PGN with a revision.

use serde::{Deserialize, Serialize};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Row, Transaction};
use ts_rs::TS;

use super::versions;
use crate::database::text::{from_word, word};
use crate::{Color, Error, Result, Store, UserId, now};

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

    fn from_row(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            revision: row.try_get::<i64, _>("revision")? as u32,
            pgn: row.try_get("pgn")?,
            session: row.try_get("session")?,
            summary: row.try_get("summary")?,
            shown: row.try_get("shown")?,
            orientation: from_word(row.try_get("orientation")?)?,
        })
    }
}

impl Store {
    pub async fn chapter(&self, id: &str) -> Result<Option<ChapterRecord>> {
        let query = sqlx::query("SELECT * FROM chapters WHERE id = $1").bind(id);
        query.fetch_optional(&self.readers).await?.as_ref().map(ChapterRecord::from_row).transpose()
    }

    /// In their order, with those that were removed.
    pub async fn chapter_entries(&self, study: &str) -> Result<Vec<ChapterEntry>> {
        let sql =
            "SELECT id, name, revision, removed FROM chapters WHERE study_id = $1 ORDER BY place";
        let rows: Vec<(String, String, i64, i64)> =
            sqlx::query_as(sql).bind(study).fetch_all(&self.readers).await?;
        let entry = |(id, name, revision, removed)| ChapterEntry {
            id,
            name,
            revision: revision as u32,
            removed: removed != 0,
        };
        Ok(rows.into_iter().map(entry).collect())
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
            sqlx::query(sql).bind(study).execute(&mut *transaction).await?;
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
        if with_chapter(sql, author, chapter).execute(&mut *transaction).await?.rows_affected() != 1
        {
            return Err(Error::Conflict);
        }
        Ok(transaction.commit().await?)
    }

    /// False if the change does not apply to the chapter as it is.
    pub async fn change_chapter(
        &self,
        study: &str,
        id: &str,
        change: &ChapterChange,
    ) -> Result<bool> {
        let about = |sql| sqlx::query(sql).bind(study).bind(id);
        let query = match change {
            ChapterChange::Rename { name } => {
                about("UPDATE chapters SET name = $3 WHERE study_id = $1 AND id = $2").bind(name.as_str())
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
        let changed = query.execute(&mut *transaction).await?.rows_affected() > 0;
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
        let query = sqlx::query(sql).bind(owner.0).bind(id).bind(shown).bind(orientation.map(word));
        query.execute(&self.writer).await?;
        Ok(())
    }

    /// A transaction that no other change to the study overlaps, since it holds the study's row.
    async fn begin_in_study(&self, study: &str) -> Result<Transaction<'static, Any>> {
        let mut transaction = self.begin().await?;
        let query = sqlx::query("UPDATE studies SET used_at = $2 WHERE id = $1");
        query.bind(study).bind(now()).execute(&mut *transaction).await?;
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
    with_chapter(sql, author, chapter).bind(study).bind(name).execute(connection).await?;
    Ok(())
}

/// Binds `$1` to `$10`.
fn with_chapter<'a>(
    sql: &'static str,
    author: UserId,
    chapter: &'a ChapterRecord,
) -> Query<'a, Any, AnyArguments> {
    let query = sqlx::query(sql).bind(chapter.id.as_str()).bind(i64::from(chapter.revision));
    let query = query.bind(author.0).bind(now()).bind(chapter.bytes() as i64);
    let query = query.bind(chapter.shown.as_str()).bind(word(chapter.orientation));
    query.bind(chapter.summary.as_deref()).bind(chapter.session.as_str()).bind(chapter.pgn.as_str())
}
