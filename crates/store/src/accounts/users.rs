//! Accounts and guests.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{name_key, name_look};
use crate::classes::{class_list, in_classes};
use crate::{ClassId, Rating, Result, Store, now};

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
}

from_row!(User { id, name, guest, admin, suspended, teacher, class: class_id, created_at; preferences });
from_row!(Preferences { auto_claim, accept_challenges, auto_review });

impl Store {
    /// A name that is taken, in any letter case, is a conflict.
    pub async fn add_user(&self, user: NewUser<'_>) -> Result<User> {
        let NewUser { id, name, password_hash, guest, admin } = user;
        let sql = "INSERT INTO users (id, name, name_key, name_look, password_hash, guest, admin, created_at, seen_on)
            VALUES ($1, $2, $7, $8, $3, $4, $5, $6, (SELECT days_run FROM settings)) RETURNING *";
        let look = (!guest).then(|| name_look(name));
        query!(sql, id, name, password_hash, guest, admin, now(), name_key(name), look)
            .one(&self.writer)
            .await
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
        query!(sql, id, name, password_hash, name_key(name), name_look(name))
            .one(&self.writer)
            .await
    }

    pub async fn user(&self, id: UserId) -> Result<Option<User>> {
        query!("SELECT * FROM users WHERE id = $1", id).first(&self.readers).await
    }

    pub async fn user_named(&self, name: &str) -> Result<Option<User>> {
        query!("SELECT * FROM users WHERE name_key = $1", name_key(name)).first(&self.readers).await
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
        query!(sql, name_key(prefix), name_key(after), limit, class_list(classes))
            .all(&self.readers)
            .await
    }

    pub async fn password_hash(&self, id: UserId) -> Result<Option<String>> {
        let sql = "SELECT password_hash FROM users WHERE id = $1";
        Ok(query!(sql, id).first(&self.readers).await?.flatten())
    }

    /// Also ends every session and API token but `keep`, since whoever knew the old password may have made them.
    pub async fn set_password(
        &self,
        id: UserId,
        password_hash: &str,
        keep: Option<&str>,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let sql = "UPDATE users SET password_hash = $2 WHERE id = $1";
        query!(sql, id, password_hash).run(&mut *transaction).await?;
        let sql = "DELETE FROM tokens WHERE user_id = $1 AND hash <> $2";
        query!(sql, id, keep.unwrap_or_default()).run(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn change_preferences(&self, id: UserId, change: PreferencesChange) -> Result<()> {
        let sql = "UPDATE users SET auto_claim = COALESCE($2, auto_claim),
            accept_challenges = COALESCE($3, accept_challenges),
            auto_review = COALESCE($4, auto_review) WHERE id = $1";
        query!(sql, id, change.auto_claim, change.accept_challenges, change.auto_review)
            .run(&self.writer)
            .await
    }
}
