//! Accounts and guests.

use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::any::AnyRow;
use ts_rs::TS;

use super::{name_key, name_look};
use crate::classes::{class_list, in_classes};
use crate::database::text::from_word;
use crate::{ClassId, Error, Rating, Result, Store, now};

/// Random, so that no later user inherits a deleted one's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UserId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub guest: bool,
    pub admin: bool,
    pub suspended: bool,
    /// May make classes.
    pub teacher: bool,
    /// Only a pupil has one.
    pub class: Option<ClassId>,
    pub preferences: Preferences,
    pub created_at: i64,
}

/// The preferences that the server acts on. Those of the app alone go under `/me/values`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Preferences {
    /// Claim threefold repetition and the fifty-move rule without asking, from the next game on.
    pub auto_claim: bool,
    pub accept_challenges: bool,
    /// Have each game reviewed when it ends, from the next one on.
    pub auto_review: bool,
}

/// What is left out stays as it is.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct PreferencesChange {
    pub auto_claim: Option<bool>,
    pub accept_challenges: Option<bool>,
    pub auto_review: Option<bool>,
}

pub struct NewUser<'a> {
    pub id: UserId,
    pub name: &'a str,
    /// Without one, nobody can sign in by name.
    pub password_hash: Option<&'a str>,
    pub guest: bool,
    pub admin: bool,
}

impl User {
    pub fn may_teach(&self) -> bool {
        self.teacher || self.admin
    }

    /// At a speed without a rated game.
    pub fn first_rating(&self) -> Rating {
        if self.class.is_some() { Rating::BEGINNER } else { Rating::NEW }
    }

    pub(crate) fn from_row(row: &AnyRow) -> Result<Self> {
        let flag = |column| row.try_get::<i64, _>(column).map(|value| value != 0);
        Ok(Self {
            id: UserId(row.try_get("id")?),
            name: row.try_get("name")?,
            guest: flag("guest")?,
            admin: flag("admin")?,
            suspended: flag("suspended")?,
            teacher: flag("teacher")?,
            class: row.try_get::<Option<String>, _>("class_id")?.map(from_word).transpose()?,
            preferences: Preferences {
                auto_claim: flag("auto_claim")?,
                accept_challenges: flag("accept_challenges")?,
                auto_review: flag("auto_review")?,
            },
            created_at: row.try_get("created_at")?,
        })
    }
}

impl Store {
    /// A name that is taken, in any letter case, is a conflict.
    pub async fn add_user(&self, user: NewUser<'_>) -> Result<User> {
        let sql = "INSERT INTO users (id, name, name_key, name_look, password_hash, guest, admin, created_at, seen_on)
            VALUES ($1, $2, $7, $8, $3, $4, $5, $6, (SELECT days_run FROM settings)) RETURNING *";
        let query = sqlx::query(sql).bind(user.id.0).bind(user.name).bind(user.password_hash);
        let query = query.bind(i64::from(user.guest)).bind(i64::from(user.admin)).bind(now());
        let look = (!user.guest).then(|| name_look(user.name));
        written_user(query.bind(name_key(user.name)).bind(look).fetch_all(&self.writer).await?)
    }

    /// Turns a guest into an account with the same id, and so with the same games.
    pub async fn register_guest(
        &self,
        id: UserId,
        name: &str,
        password_hash: &str,
    ) -> Result<User> {
        let sql = "UPDATE users SET name = $2, name_key = $4, name_look = $5, password_hash = $3, guest = 0
            WHERE id = $1 AND guest = 1 RETURNING *";
        written_user(
            sqlx::query(sql)
                .bind(id.0)
                .bind(name)
                .bind(password_hash)
                .bind(name_key(name))
                .bind(name_look(name))
                .fetch_all(&self.writer)
                .await?,
        )
    }

    pub async fn user(&self, id: UserId) -> Result<Option<User>> {
        let row = sqlx::query("SELECT * FROM users WHERE id = $1")
            .bind(id.0)
            .fetch_optional(&self.readers)
            .await?;
        row.as_ref().map(User::from_row).transpose()
    }

    pub async fn user_named(&self, name: &str) -> Result<Option<User>> {
        let query = sqlx::query("SELECT * FROM users WHERE name_key = $1").bind(name_key(name));
        query.fetch_optional(&self.readers).await?.as_ref().map(User::from_row).transpose()
    }

    /// Accounts whose names start with `prefix` and sort after `after`, in order. Of pupils, those in `classes`.
    pub async fn accounts(
        &self,
        prefix: &str,
        after: &str,
        limit: u32,
        classes: &[ClassId],
    ) -> Result<Vec<User>> {
        let sql = concat!(
            "SELECT * FROM users WHERE name_key >= $1 AND name_key < $1 || '\u{10ffff}' AND name_key > $2 AND ",
            in_classes!("$4"),
            " AND guest = 0 ORDER BY name_key LIMIT $3"
        );
        let rows = sqlx::query(sql)
            .bind(name_key(prefix))
            .bind(name_key(after))
            .bind(i64::from(limit))
            .bind(class_list(classes))
            .fetch_all(&self.readers)
            .await?;
        rows.iter().map(User::from_row).collect()
    }

    pub async fn password_hash(&self, id: UserId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT password_hash FROM users WHERE id = $1").bind(id.0);
        Ok(query.fetch_optional(&self.readers).await?.flatten())
    }

    /// Also ends every session and API token but `keep`, since whoever knew the old password may have made them.
    pub async fn set_password(
        &self,
        id: UserId,
        password_hash: &str,
        keep: Option<&str>,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let change = sqlx::query("UPDATE users SET password_hash = $2 WHERE id = $1")
            .bind(id.0)
            .bind(password_hash);
        change.execute(&mut *transaction).await?;
        let revoke = sqlx::query("DELETE FROM tokens WHERE user_id = $1 AND hash <> $2");
        revoke.bind(id.0).bind(keep.unwrap_or_default()).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn change_preferences(&self, id: UserId, change: PreferencesChange) -> Result<()> {
        let sql = "UPDATE users SET auto_claim = COALESCE($2, auto_claim),
            accept_challenges = COALESCE($3, accept_challenges),
            auto_review = COALESCE($4, auto_review) WHERE id = $1";
        let query = sqlx::query(sql).bind(id.0).bind(change.auto_claim.map(i64::from));
        let query = query.bind(change.accept_challenges.map(i64::from));
        query.bind(change.auto_review.map(i64::from)).execute(&self.writer).await?;
        Ok(())
    }
}

/// Takes all rows, because only a statement that has run to its end reports a failure to commit.
fn written_user(rows: Vec<AnyRow>) -> Result<User> {
    User::from_row(rows.first().ok_or(Error::Conflict)?)
}
