//! What chapters were before.

use sqlx::AnyConnection;

use super::ChapterRecord;
use crate::{Result, Store, UserId, now};

/// One person's steady work leaves a version this often.
const BETWEEN_VERSIONS_MS: i64 = 10 * 60 * 1000;
/// Of all the versions in one owner's studies. Past it the oldest go.
const MOST_BYTES: i64 = 32 << 20;
/// Added for each, which bounds their number too.
const BYTES_A_VERSION: i64 = 3 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    pub revision: u32,
    pub changed_at: i64,
    /// Who made its last change, unless they have left the site.
    pub author: Option<(UserId, String)>,
    pub summary: String,
}

impl Store {
    /// The latest first.
    pub async fn versions(&self, chapter: &str) -> Result<Vec<Version>> {
        let sql = "SELECT revision, changed_at, user_id, name, summary FROM chapter_versions
            LEFT JOIN users ON users.id = user_id WHERE chapter_id = $1 ORDER BY revision DESC";
        let version = |(revision, changed_at, user, name, summary): (_, _, Option<_>, _, _)| {
            Version { revision, changed_at, author: user.zip(name), summary }
        };
        Ok(query!(sql, chapter).all(&self.readers).await?.into_iter().map(version).collect())
    }

    pub async fn version_pgn(&self, chapter: &str, revision: u32) -> Result<Option<String>> {
        let sql = "SELECT pgn FROM chapter_versions WHERE chapter_id = $1 AND revision = $2";
        query!(sql, chapter, revision).first(&self.readers).await
    }
}

/// Keeps what `next` is about to replace: if that takes something away, if it was somebody else's work, or if the last
/// version is old.
pub(super) async fn keep(
    connection: &mut AnyConnection,
    study: &str,
    author: UserId,
    next: &ChapterRecord,
    takes_away: bool,
) -> Result<()> {
    let sql = "INSERT INTO chapter_versions (chapter_id, revision, replaced_at, user_id, changed_at, bytes, summary, pgn)
        SELECT id, revision, $2, user_id, changed_at, bytes, summary, pgn FROM chapters
        WHERE id = $1 AND summary IS NOT NULL AND pgn <> $3 AND ($4 = 1 OR COALESCE(user_id, 0) <> $5
            OR NOT EXISTS (SELECT 1 FROM chapter_versions WHERE chapter_id = $1 AND replaced_at > $6))";
    let query =
        query!(sql, next.id, now(), next.pgn, takes_away, author, now() - BETWEEN_VERSIONS_MS);
    if query.changes(&mut *connection).await? {
        let sql = "DELETE FROM chapter_versions WHERE (chapter_id, revision) IN (SELECT chapter_id, revision FROM (
            SELECT chapter_id, old.revision, SUM(old.bytes + $2) OVER (ORDER BY replaced_at DESC) AS total
            FROM studies JOIN chapters ON study_id = studies.id JOIN chapter_versions AS old ON chapter_id = chapters.id
            WHERE studies.user_id = (SELECT user_id FROM studies WHERE id = $1)) AS counted WHERE total > $3)";
        query!(sql, study, BYTES_A_VERSION, MOST_BYTES).run(connection).await?;
    }
    Ok(())
}
