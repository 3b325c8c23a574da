//! Classes and their teachers.

mod pupils;

use serde::Deserialize;
use sqlx::any::AnyRow;
use sqlx::{Any, Row, Transaction};
use ts_rs::TS;

pub use self::pupils::{NewPupil, Pupil};
use crate::database::text::from_word;
use crate::{GameId, Result, Store, User, UserId, now};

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

impl Class {
    fn from_row(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            id: from_word(row.try_get("id")?)?,
            name: row.try_get("name")?,
            chat: row.try_get::<i64, _>("chat")? != 0,
            language: Some(row.try_get::<String, _>("language")?).filter(|it| !it.is_empty()),
            archived: row.try_get::<i64, _>("archived")? != 0,
        })
    }
}

impl Store {
    pub async fn add_class(&self, id: ClassId, name: &str, teacher: UserId) -> Result<()> {
        let mut transaction = self.begin_class_change().await?;
        let query = sqlx::query("INSERT INTO classes (id, name, created_at) VALUES ($1, $2, $3)");
        query.bind(id.as_str()).bind(name).bind(now()).execute(&mut *transaction).await?;
        let query = sqlx::query("INSERT INTO class_teachers VALUES ($1, $2)");
        query.bind(id.as_str()).bind(teacher.0).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn class(&self, id: ClassId) -> Result<Option<Class>> {
        let query = sqlx::query("SELECT * FROM classes WHERE id = $1").bind(id.as_str());
        query.fetch_optional(&self.readers).await?.as_ref().map(Class::from_row).transpose()
    }

    /// Those that the user teaches, or the one that they attend. By name.
    pub async fn classes_of(&self, user: UserId) -> Result<Vec<Class>> {
        let sql = "SELECT * FROM classes WHERE id IN (SELECT class_id FROM class_teachers WHERE user_id = $1
            UNION SELECT class_id FROM users WHERE id = $1) ORDER BY name, created_at";
        let rows = sqlx::query(sql).bind(user.0).fetch_all(&self.readers).await?;
        rows.iter().map(Class::from_row).collect()
    }

    pub async fn change_class(&self, id: ClassId, change: ClassChange) -> Result<()> {
        let ClassChange { name, chat, language, archived } = change;
        let mut transaction = self.begin_class_change().await?;
        let sql = "UPDATE classes SET name = COALESCE($2, name), chat = COALESCE($3, chat),
            archived = COALESCE($4, archived), language = COALESCE($5, language) WHERE id = $1";
        let query = sqlx::query(sql).bind(id.as_str()).bind(name).bind(chat.map(i64::from));
        query.bind(archived.map(i64::from)).bind(language).execute(&mut *transaction).await?;
        if let Some(archived) = archived {
            let query = sqlx::query("UPDATE users SET suspended = $2 WHERE class_id = $1");
            query.bind(id.as_str()).bind(i64::from(archived)).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// One that still has pupils is a conflict.
    pub async fn delete_class(&self, id: ClassId) -> Result<()> {
        let mut transaction = self.begin_class_change().await?;
        let query = sqlx::query("DELETE FROM classes WHERE id = $1").bind(id.as_str());
        query.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// By name.
    pub async fn teachers(&self, class: ClassId) -> Result<Vec<User>> {
        let sql = "SELECT * FROM users WHERE id IN (SELECT user_id FROM class_teachers WHERE class_id = $1)
            ORDER BY name_key";
        let rows = sqlx::query(sql).bind(class.as_str()).fetch_all(&self.readers).await?;
        rows.iter().map(User::from_row).collect()
    }

    pub async fn add_teacher(&self, class: ClassId, user: UserId) -> Result<()> {
        let mut transaction = self.begin_class_change().await?;
        let query =
            sqlx::query("INSERT INTO class_teachers VALUES ($1, $2) ON CONFLICT DO NOTHING");
        query.bind(class.as_str()).bind(user.0).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// False, with nothing changed, unless the user is one of several teachers of the class.
    pub async fn remove_teacher(&self, class: ClassId, user: UserId) -> Result<bool> {
        let mut transaction = self.begin_class_change().await?;
        let sql = "DELETE FROM class_teachers WHERE class_id = $1 AND user_id = $2
            AND EXISTS (SELECT 1 FROM class_teachers WHERE class_id = $1 AND user_id <> $2)";
        let query = sqlx::query(sql).bind(class.as_str()).bind(user.0);
        let removed = query.execute(&mut *transaction).await?.rows_affected() > 0;
        transaction.commit().await?;
        Ok(removed)
    }

    /// Whether the user may make classes.
    pub async fn set_teacher(&self, user: UserId, teacher: bool) -> Result<()> {
        let query = sqlx::query("UPDATE users SET teacher = $2 WHERE id = $1").bind(user.0);
        query.bind(i64::from(teacher)).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn memberships(&self) -> Result<Memberships> {
        let changes = sqlx::query_scalar("SELECT class_changes FROM settings");
        let changes = changes.fetch_one(&self.readers).await?;
        let read = |sql: &'static str| sqlx::query(sql).fetch_all(&self.readers);
        let classes = read("SELECT * FROM classes").await?;
        let teachers = read("SELECT class_id, user_id FROM class_teachers").await?;
        let pupils = read("SELECT * FROM users WHERE class_id IS NOT NULL").await?;
        let teacher = |row: &AnyRow| Ok((from_word(row.try_get(0)?)?, UserId(row.try_get(1)?)));
        Ok(Memberships {
            changes,
            classes: classes.iter().map(Class::from_row).collect::<Result<_>>()?,
            teachers: teachers.iter().map(teacher).collect::<Result<_>>()?,
            pupils: pupils.iter().map(Pupil::from_row).collect::<Result<_>>()?,
        })
    }

    /// Counting the change also makes all other changes to classes wait for it.
    async fn begin_class_change(&self) -> Result<Transaction<'static, Any>> {
        let mut transaction = self.begin().await?;
        let count = sqlx::query("UPDATE settings SET class_changes = class_changes + 1");
        count.execute(&mut *transaction).await?;
        Ok(transaction)
    }
}
