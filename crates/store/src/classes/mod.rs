//! Classes and their teachers.

mod pupils;

use serde::Deserialize;
use sqlx::{Any, Transaction};
use ts_rs::TS;

pub use self::pupils::{NewPupil, Pupil};
use crate::{FromRow, GameId, Query, Result, Row, Store, User, UserId, now};

/// Eight letters and digits, like a game's.
pub type ClassId = GameId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    /// Whether its pupils may chat in their games.
    pub chat: bool,
    /// The code of the language in which its pupils see the site, unless they choose another.
    pub language: Option<String>,
    pub archived: bool,
}

/// What is left out stays as it is.
#[derive(Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ClassChange {
    pub name: Option<String>,
    pub chat: Option<bool>,
    /// Empty for none.
    pub language: Option<String>,
    /// The pupils of an archived class keep all that they have, but are suspended.
    pub archived: Option<bool>,
}

/// Who belongs to which class, all over the site.
pub struct Memberships {
    /// Grows with each change. The rest is at least this new.
    pub changes: i64,
    pub classes: Vec<Class>,
    pub teachers: Vec<(ClassId, UserId)>,
    pub pupils: Vec<Pupil>,
    /// Those who have been deleted.
    pub former_pupils: Vec<(UserId, ClassId)>,
}

/// The condition that a row's `class_id` is null, or among the ids that [`class_list`] gives for the placeholder.
macro_rules! in_classes {
    ($list:literal) => {
        concat!("(class_id IS NULL OR REPLACE(", $list, ", class_id, '') <> ", $list, ")")
    };
}
pub(crate) use in_classes;

pub(crate) fn class_list(classes: &[ClassId]) -> String {
    Vec::from_iter(classes.iter().map(ClassId::as_str)).join(" ")
}

impl FromRow for Class {
    fn from_row(row: &Row, _: usize) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            name: row.get("name")?,
            chat: row.get("chat")?,
            language: Some(row.get::<String>("language")?).filter(|it| !it.is_empty()),
            archived: row.get("archived")?,
        })
    }
}

impl Store {
    pub async fn add_class(&self, id: ClassId, name: &str, teacher: UserId) -> Result<()> {
        let mut transaction = self.begin_class_change().await?;
        let sql = "INSERT INTO classes (id, name, created_at) VALUES ($1, $2, $3)";
        query!(sql, id, name, now()).run(&mut *transaction).await?;
        query!("INSERT INTO class_teachers VALUES ($1, $2)", id, teacher)
            .run(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    pub async fn class(&self, id: ClassId) -> Result<Option<Class>> {
        query!("SELECT * FROM classes WHERE id = $1", id).first(&self.readers).await
    }

    /// Those that the user teaches, or the one that they attend. By name.
    pub async fn classes_of(&self, user: UserId) -> Result<Vec<Class>> {
        let sql = "SELECT * FROM classes WHERE id IN (SELECT class_id FROM class_teachers WHERE user_id = $1
            UNION SELECT class_id FROM users WHERE id = $1) ORDER BY name, created_at";
        query!(sql, user).all(&self.readers).await
    }

    pub async fn change_class(&self, id: ClassId, change: ClassChange) -> Result<()> {
        let ClassChange { name, chat, language, archived } = change;
        let mut transaction = self.begin_class_change().await?;
        let sql = "UPDATE classes SET name = COALESCE($2, name), chat = COALESCE($3, chat),
            archived = COALESCE($4, archived), language = COALESCE($5, language) WHERE id = $1";
        query!(sql, id, name, chat, archived, language).run(&mut *transaction).await?;
        if let Some(archived) = archived {
            let sql = "UPDATE users SET suspended = $2 WHERE class_id = $1";
            query!(sql, id, archived).run(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// One that still has pupils is a conflict.
    pub async fn delete_class(&self, id: ClassId) -> Result<()> {
        self.change_classes(query!("DELETE FROM classes WHERE id = $1", id)).await.map(drop)
    }

    /// By name.
    pub async fn teachers(&self, class: ClassId) -> Result<Vec<User>> {
        let sql = "SELECT * FROM users WHERE id IN (SELECT user_id FROM class_teachers WHERE class_id = $1)
            ORDER BY name_key";
        query!(sql, class).all(&self.readers).await
    }

    pub async fn add_teacher(&self, class: ClassId, user: UserId) -> Result<()> {
        let sql = "INSERT INTO class_teachers VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.change_classes(query!(sql, class, user)).await.map(drop)
    }

    /// False, with nothing changed, unless the user is one of several teachers of the class.
    pub async fn remove_teacher(&self, class: ClassId, user: UserId) -> Result<bool> {
        let sql = "DELETE FROM class_teachers WHERE class_id = $1 AND user_id = $2
            AND EXISTS (SELECT 1 FROM class_teachers WHERE class_id = $1 AND user_id <> $2)";
        self.change_classes(query!(sql, class, user)).await
    }

    /// Whether the user may make classes.
    pub async fn set_teacher(&self, user: UserId, teacher: bool) -> Result<()> {
        query!("UPDATE users SET teacher = $2 WHERE id = $1", user, teacher).run(&self.writer).await
    }

    pub async fn memberships(&self) -> Result<Memberships> {
        let from = &self.readers;
        Ok(Memberships {
            changes: query!("SELECT class_changes FROM settings").one(from).await?,
            classes: query!("SELECT * FROM classes").all(from).await?,
            teachers: query!("SELECT class_id, user_id FROM class_teachers").all(from).await?,
            pupils: query!("SELECT * FROM users WHERE class_id IS NOT NULL").all(from).await?,
            former_pupils: query!("SELECT id, class_id FROM former_pupils").all(from).await?,
        })
    }

    /// Tells whether the statement changed anything.
    async fn change_classes(&self, statement: Query) -> Result<bool> {
        let mut transaction = self.begin_class_change().await?;
        let has_changed = statement.changes(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(has_changed)
    }

    /// Counting the change also makes all other changes to classes wait for it.
    async fn begin_class_change(&self) -> Result<Transaction<'static, Any>> {
        let mut transaction = self.begin().await?;
        query!("UPDATE settings SET class_changes = class_changes + 1")
            .run(&mut *transaction)
            .await?;
        Ok(transaction)
    }
}
