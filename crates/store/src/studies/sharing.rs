//! Who besides its owner may use a study.

use super::StudyRight;
use crate::database::text::{from_word, word};
use crate::{ClassId, Result, Store, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grantee {
    User(UserId),
    Class(ClassId),
    /// Anyone who knows the study's id.
    Link,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub with: Grantee,
    pub name: String,
    pub right: StudyRight,
}

impl Store {
    /// The classes and then the people, by name.
    pub async fn shares(&self, study: &str) -> Result<Vec<Share>> {
        let sql = "SELECT id, name, edits FROM study_classes JOIN classes ON id = class_id
            WHERE study_id = $1 ORDER BY name";
        let classes: Vec<(String, String, i64)> =
            sqlx::query_as(sql).bind(study).fetch_all(&self.readers).await?;
        let sql = "SELECT id, name, edits FROM study_members JOIN users ON id = user_id
            WHERE study_id = $1 ORDER BY name";
        let users: Vec<(i64, String, i64)> =
            sqlx::query_as(sql).bind(study).fetch_all(&self.readers).await?;
        let share = |with, name, edits| Share { with, name, right: StudyRight::from_flag(edits) };
        let classes = classes
            .into_iter()
            .map(|(id, name, edits)| Ok(share(Grantee::Class(from_word(id)?), name, edits)));
        let users = users
            .into_iter()
            .map(|(id, name, edits)| Ok(share(Grantee::User(UserId(id)), name, edits)));
        classes.chain(users).collect()
    }

    /// Without a `right` the sharing ends. None is greater than that to edit.
    pub async fn share(&self, study: &str, with: Grantee, right: Option<StudyRight>) -> Result<()> {
        let right = right.map(|right| right.min(StudyRight::Edit));
        let edits = right.map(|right| i64::from(right == StudyRight::Edit));
        let about = |sql| sqlx::query(sql).bind(study);
        let query = match (with, edits) {
            (Grantee::Link, _) => {
                about("UPDATE studies SET link = $2 WHERE id = $1").bind(right.map(word))
            }
            (Grantee::User(user), None) => {
                about("DELETE FROM study_members WHERE study_id = $1 AND user_id = $2").bind(user.0)
            }
            (Grantee::Class(class), None) => {
                about("DELETE FROM study_classes WHERE study_id = $1 AND class_id = $2")
                    .bind(class.to_string())
            }
            (Grantee::User(user), Some(edits)) => {
                let sql = "INSERT INTO study_members (study_id, user_id, edits) VALUES ($1, $2, $3)
                    ON CONFLICT (study_id, user_id) DO UPDATE SET edits = $3";
                about(sql).bind(user.0).bind(edits)
            }
            (Grantee::Class(class), Some(edits)) => {
                let sql =
                    "INSERT INTO study_classes (study_id, class_id, edits) VALUES ($1, $2, $3)
                    ON CONFLICT (study_id, class_id) DO UPDATE SET edits = $3";
                about(sql).bind(class.to_string()).bind(edits)
            }
        };
        query.execute(&self.writer).await?;
        Ok(())
    }
}
