//! Studies: whose they are, what they are called and who else may use them. One without a name is a practice board.

mod cards;
mod chapters;
mod sharing;
mod versions;

use serde::{Deserialize, Serialize};
use sqlx::AssertSqlSafe;
use ts_rs::TS;

pub use self::cards::RepertoireCard;
pub use self::chapters::{ChapterChange, ChapterEntry, ChapterRecord, NewChapter};
pub use self::sharing::{Grantee, Share};
pub use self::versions::Version;
use crate::database::cell::word;
use crate::{Color, Result, Row, Store, UserId, now};

/// What is shared with the user `$1`, by name or through a class.
const GRANTS: &str = "(SELECT study_id, edits FROM study_members WHERE user_id = $1
    UNION ALL SELECT study_id, edits FROM study_classes WHERE class_id IN (
        SELECT class_id FROM users WHERE id = $1 UNION SELECT class_id FROM class_teachers WHERE user_id = $1
    )) AS grants";

/// Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StudyRight {
    Read,
    Edit,
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RepertoireTerms {
    pub color: Color,
    /// Of the opponents to expect.
    pub rating: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyRecord {
    pub id: String,
    pub owner: UserId,
    pub owner_name: String,
    pub name: Option<String>,
    pub used_at: i64,
    pub repertoire: Option<RepertoireTerms>,
    /// What anyone may do who knows the id.
    pub link: Option<StudyRight>,
    /// What the user for whom it was read may do without that.
    pub granted: Option<StudyRight>,
    pub chapters: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardEntry {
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

impl StudyRight {
    fn from_flag(edits: bool) -> Self {
        if edits { Self::Edit } else { Self::Read }
    }
}

impl StudyRecord {
    fn from_row(row: &Row, viewer: Option<UserId>) -> Result<Self> {
        let (owner, rating) = (row.get("user_id")?, row.get("rating")?);
        let granted = row.get::<Option<_>>("edits")?.map(StudyRight::from_flag);
        Ok(Self {
            id: row.get("id")?,
            owner,
            owner_name: row.get("owner_name")?,
            name: row.get("name")?,
            used_at: row.get("used_at")?,
            repertoire: row
                .get::<Option<_>>("repertoire")?
                .map(|color| RepertoireTerms { color, rating }),
            link: row.get("link")?,
            granted: if viewer == Some(owner) { Some(StudyRight::Own) } else { granted },
            chapters: row.get("chapters")?,
        })
    }
}

from_row!(BoardEntry { id, used_at, summary });

impl Store {
    /// In `condition`, `$1` is the viewer and `$2` the key.
    async fn studies_where(
        &self,
        viewer: Option<UserId>,
        condition: &str,
        key: Option<&str>,
    ) -> Result<Vec<StudyRecord>> {
        let sql = format!(
            "SELECT studies.*, users.name AS owner_name,
                (SELECT MAX(edits) FROM {GRANTS} WHERE study_id = studies.id) AS edits,
                (SELECT COUNT(*) FROM chapters WHERE study_id = studies.id AND removed = 0) AS chapters
            FROM studies JOIN users ON users.id = studies.user_id WHERE {condition} ORDER BY used_at DESC"
        );
        let key = key.map_or(cells![], |key| cells![key]);
        let rows = query!(AssertSqlSafe(sql), viewer).and(key).rows(&self.readers).await?;
        rows.iter().map(|row| StudyRecord::from_row(row, viewer)).collect()
    }

    /// Whether or not the viewer may see it.
    pub async fn study(&self, viewer: Option<UserId>, id: &str) -> Result<Option<StudyRecord>> {
        Ok(self.studies_where(viewer, "studies.id = $2", Some(id)).await?.pop())
    }

    pub async fn study_of_chapter(
        &self,
        viewer: Option<UserId>,
        chapter: &str,
    ) -> Result<Option<StudyRecord>> {
        let condition = "studies.id = (SELECT study_id FROM chapters WHERE id = $2)";
        Ok(self.studies_where(viewer, condition, Some(chapter)).await?.pop())
    }

    /// The user's own that have a name, and those shared with them. The latest first.
    pub async fn named_studies(&self, user: UserId) -> Result<Vec<StudyRecord>> {
        let condition = format!(
            "studies.id IN (SELECT id FROM studies WHERE user_id = $1 AND name IS NOT NULL
                UNION SELECT study_id FROM {GRANTS})"
        );
        self.studies_where(Some(user), &condition, None).await
    }

    /// The practice boards that hold something, the latest first.
    pub async fn boards(&self, user: UserId) -> Result<Vec<BoardEntry>> {
        let sql = "SELECT id, used_at, summary FROM studies JOIN chapters USING (id)
            WHERE studies.user_id = $1 AND studies.name IS NULL AND summary IS NOT NULL ORDER BY used_at DESC";
        query!(sql, user).all(&self.readers).await
    }

    /// The practice board that the user last opened or changed.
    pub async fn latest_board(&self, user: UserId) -> Result<Option<String>> {
        let sql = "SELECT id FROM studies WHERE user_id = $1 AND name IS NULL ORDER BY used_at DESC LIMIT 1";
        query!(sql, user).first(&self.readers).await
    }

    /// A practice board that began as this game, and has never been edited.
    pub async fn unedited_board(&self, user: UserId, pgn: &str) -> Result<Option<String>> {
        let sql = "SELECT id FROM studies JOIN chapters USING (id)
            WHERE studies.user_id = $1 AND studies.name IS NULL AND revision = 0 AND pgn = $2 LIMIT 1";
        query!(sql, user, pgn).first(&self.readers).await
    }

    pub async fn study_usage(&self, user: UserId) -> Result<StudyUsage> {
        let sql = "SELECT COUNT(DISTINCT study_id), CAST(COALESCE(SUM(bytes), 0) AS BIGINT)
            FROM studies JOIN chapters ON study_id = studies.id WHERE studies.user_id = $1";
        let (studies, bytes) = query!(sql, user).one(&self.readers).await?;
        Ok(StudyUsage { studies, bytes })
    }

    /// Adds a study with the id of its first chapter. It is a conflict if that is taken.
    pub async fn add_study(
        &self,
        owner: UserId,
        name: Option<&str>,
        first: &ChapterRecord,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let sql = "INSERT INTO studies (id, user_id, used_at, name) VALUES ($1, $2, $3, $4)";
        query!(sql, first.id, owner, now(), name).run(&mut *transaction).await?;
        chapters::add(&mut transaction, &first.id, owner, "", first).await?;
        Ok(transaction.commit().await?)
    }

    /// A study that becomes a repertoire is turned to its colour.
    pub async fn describe_study(
        &self,
        id: &str,
        name: &str,
        repertoire: Option<RepertoireTerms>,
    ) -> Result<()> {
        let color = repertoire.map(|terms| word(terms.color));
        let mut transaction = self.begin().await?;
        let sql = "UPDATE chapters SET orientation = COALESCE($2, orientation) WHERE study_id = $1";
        query!(sql, id, color).run(&mut *transaction).await?;
        let sql = "UPDATE studies SET name = $2, repertoire = $3, rating = $4 WHERE id = $1";
        query!(sql, id, name, color, repertoire.map_or(0, |terms| terms.rating))
            .run(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// Makes a study its owner's latest.
    pub async fn use_study(&self, owner: UserId, id: &str) -> Result<()> {
        let sql = "UPDATE studies SET used_at = $3 WHERE user_id = $1 AND id = $2";
        query!(sql, owner, id, now()).run(&self.writer).await
    }

    pub async fn delete_study(&self, owner: UserId, id: &str) -> Result<()> {
        let sql = "DELETE FROM studies WHERE user_id = $1 AND id = $2";
        query!(sql, owner, id).run(&self.writer).await
    }
}
