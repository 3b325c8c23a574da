//! Who besides its owner may use a study.

use super::StudyRight;
use crate::database::cell::word;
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
        let classes = query!(sql, study).all(&self.readers).await?;
        let sql = "SELECT id, name, edits FROM study_members JOIN users ON id = user_id
            WHERE study_id = $1 ORDER BY name";
        let users = query!(sql, study).all(&self.readers).await?;
        let share = |with, name, edits| Share { with, name, right: StudyRight::from_flag(edits) };
        let classes =
            classes.into_iter().map(|(id, name, edits)| share(Grantee::Class(id), name, edits));
        let users =
            users.into_iter().map(|(id, name, edits)| share(Grantee::User(id), name, edits));
        Ok(classes.chain(users).collect())
    }

    /// Without a `right` the sharing ends. None is greater than that to edit.
    pub async fn share(&self, study: &str, with: Grantee, right: Option<StudyRight>) -> Result<()> {
        let right = right.map(|right| right.min(StudyRight::Edit));
        let query = match (with, right.map(|right| right == StudyRight::Edit)) {
            (Grantee::Link, _) => {
                query!("UPDATE studies SET link = $2 WHERE id = $1", study, right.map(word))
            }
            (Grantee::User(user), None) => {
                let sql = "DELETE FROM study_members WHERE study_id = $1 AND user_id = $2";
                query!(sql, study, user)
            }
            (Grantee::Class(class), None) => {
                let sql = "DELETE FROM study_classes WHERE study_id = $1 AND class_id = $2";
                query!(sql, study, class)
            }
            (Grantee::User(user), Some(edits)) => {
                let sql = "INSERT INTO study_members (study_id, user_id, edits) VALUES ($1, $2, $3)
                    ON CONFLICT (study_id, user_id) DO UPDATE SET edits = $3";
                query!(sql, study, user, edits)
            }
            (Grantee::Class(class), Some(edits)) => {
                let sql =
                    "INSERT INTO study_classes (study_id, class_id, edits) VALUES ($1, $2, $3)
                    ON CONFLICT (study_id, class_id) DO UPDATE SET edits = $3";
                query!(sql, study, class, edits)
            }
        };
        query.run(&self.writer).await
    }
}
