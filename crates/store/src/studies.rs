//! Game trees that users work on, as PGN with a revision.

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::database::text::{from_word, word};
use crate::{Color, Error, Result, Store, UserId, now};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyRecord {
    pub id: String,
    pub revision: u32,
    pub pgn: String,
    /// The server's JSON: clocks, and what undoes the last edit.
    pub session: String,
    /// The server's JSON for the list. A study without one is not listed.
    pub summary: Option<String>,
    /// The path of the move on the board.
    pub shown: String,
    pub orientation: Color,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudySummary {
    pub id: String,
    pub used_at: i64,
    pub summary: String,
}

/// How much a user's studies take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StudyUsage {
    pub studies: u32,
    pub bytes: usize,
}

impl StudyRecord {
    pub fn bytes(&self) -> usize {
        self.pgn.len() + self.session.len()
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
    pub async fn study(&self, user: UserId, id: &str) -> Result<Option<StudyRecord>> {
        let query = sqlx::query("SELECT * FROM studies WHERE user_id = $1 AND id = $2");
        let row = query.bind(user.0).bind(id).fetch_optional(&self.readers).await?;
        row.as_ref().map(StudyRecord::from_row).transpose()
    }

    /// The one that the user last opened or changed.
    pub async fn latest_study(&self, user: UserId) -> Result<Option<StudyRecord>> {
        let sql = "SELECT * FROM studies WHERE user_id = $1 ORDER BY used_at DESC LIMIT 1";
        let row = sqlx::query(sql).bind(user.0).fetch_optional(&self.readers).await?;
        row.as_ref().map(StudyRecord::from_row).transpose()
    }

    /// The id of a study that began as this game, and has never been edited.
    pub async fn unedited_study(&self, user: UserId, pgn: &str) -> Result<Option<String>> {
        let sql = "SELECT id FROM studies WHERE user_id = $1 AND revision = 0 AND pgn = $2 LIMIT 1";
        Ok(sqlx::query_scalar(sql).bind(user.0).bind(pgn).fetch_optional(&self.readers).await?)
    }

    /// The latest first.
    pub async fn study_summaries(&self, user: UserId) -> Result<Vec<StudySummary>> {
        let sql =
            "SELECT id, used_at, summary FROM studies WHERE user_id = $1 AND summary IS NOT NULL
            ORDER BY used_at DESC";
        let rows = sqlx::query_as(sql).bind(user.0).fetch_all(&self.readers).await?;
        let summary = |(id, used_at, summary)| StudySummary { id, used_at, summary };
        Ok(rows.into_iter().map(summary).collect())
    }

    pub async fn study_usage(&self, user: UserId) -> Result<StudyUsage> {
        let sql = "SELECT COUNT(*), CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM studies WHERE user_id = $1";
        let (studies, bytes): (i64, i64) =
            sqlx::query_as(sql).bind(user.0).fetch_one(&self.readers).await?;
        Ok(StudyUsage { studies: studies as u32, bytes: bytes as usize })
    }

    /// Adds a study, or replaces the revision before this one. Any other is a conflict.
    pub async fn save_study(&self, user: UserId, study: &StudyRecord) -> Result<()> {
        let sql = "INSERT INTO studies (id, user_id, revision, used_at, bytes, shown, orientation, summary, session, pgn)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
            ON CONFLICT (id) DO UPDATE SET revision = $3, used_at = $4, bytes = $5, shown = $6, orientation = $7,
                summary = $8, session = $9, pgn = $10
            WHERE studies.user_id = $2 AND studies.revision + 1 = $3";
        let query = sqlx::query(sql).bind(study.id.as_str()).bind(user.0);
        let query = query.bind(i64::from(study.revision)).bind(now()).bind(study.bytes() as i64);
        let query = query.bind(study.shown.as_str()).bind(word(study.orientation));
        let query = query.bind(study.summary.as_deref()).bind(study.session.as_str());
        let saved = query.bind(study.pgn.as_str()).execute(&self.writer).await?;
        if saved.rows_affected() == 1 { Ok(()) } else { Err(Error::Conflict) }
    }

    /// Makes a study the latest.
    pub async fn use_study(&self, user: UserId, id: &str) -> Result<()> {
        let query = sqlx::query("UPDATE studies SET used_at = $3 WHERE user_id = $1 AND id = $2");
        query.bind(user.0).bind(id).bind(now()).execute(&self.writer).await?;
        Ok(())
    }

    /// Changes how a study is looked at, which is no edit.
    pub async fn look_at_study(
        &self,
        user: UserId,
        id: &str,
        shown: Option<&str>,
        orientation: Option<Color>,
    ) -> Result<()> {
        let sql = "UPDATE studies SET shown = COALESCE($3, shown), orientation = COALESCE($4, orientation)
            WHERE user_id = $1 AND id = $2";
        let query = sqlx::query(sql).bind(user.0).bind(id).bind(shown).bind(orientation.map(word));
        query.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn delete_study(&self, user: UserId, id: &str) -> Result<()> {
        let query = sqlx::query("DELETE FROM studies WHERE user_id = $1 AND id = $2");
        query.bind(user.0).bind(id).execute(&self.writer).await?;
        Ok(())
    }
}
