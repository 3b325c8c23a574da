//! Pupils: accounts that belong to one class.

use super::ClassId;
use crate::{Rating, Result, Store, User, UserId, name_key, name_look, now};

#[derive(Clone, Debug)]
pub struct Pupil {
    pub user: User,
    pub real_name: String,
}

pub struct NewPupil {
    pub id: UserId,
    pub name: String,
    pub real_name: String,
    pub code_hash: String,
}

from_row!(Pupil { real_name; user });

impl Store {
    /// All or none. A name that is taken is a conflict.
    pub async fn add_pupils(&self, class: ClassId, pupils: &[NewPupil]) -> Result<()> {
        let mut transaction = self.begin_class_change().await?;
        for NewPupil { id, name, real_name, code_hash } in pupils {
            let sql = "INSERT INTO users (id, name, name_key, name_look, real_name, password_hash, class_id,
                created_at, guest, admin) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, 0)";
            let (key, look) = (name_key(name), name_look(name));
            query!(sql, id, name, key, look, real_name, code_hash, class, now())
                .run(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// By real name.
    pub async fn pupils(&self, class: ClassId) -> Result<Vec<Pupil>> {
        let sql = "SELECT * FROM users WHERE class_id = $1 ORDER BY real_name, name";
        query!(sql, class).all(&self.readers).await
    }

    pub async fn pupil_with_code(&self, code_hash: &str) -> Result<Option<User>> {
        let sql = "SELECT * FROM users WHERE password_hash = $1 AND class_id IS NOT NULL";
        query!(sql, code_hash).first(&self.readers).await
    }

    /// The ratings of a class, those with more games later.
    pub async fn class_ratings(&self, class: ClassId) -> Result<Vec<(UserId, Rating)>> {
        let sql = "SELECT ratings.* FROM users JOIN ratings ON user_id = id WHERE class_id = $1 ORDER BY games";
        query!(sql, class).all(&self.readers).await
    }

    pub async fn rename_pupil(&self, pupil: UserId, real_name: &str) -> Result<()> {
        let sql = "UPDATE users SET real_name = $2 WHERE id = $1";
        self.change_classes(query!(sql, pupil, real_name)).await.map(drop)
    }

    pub async fn move_pupils(&self, pupils: &[UserId], to: ClassId) -> Result<()> {
        let mut transaction = self.begin_class_change().await?;
        for pupil in pupils {
            let sql = "UPDATE users SET class_id = $2, suspended = (SELECT archived FROM classes WHERE id = $2)
                WHERE id = $1";
            query!(sql, pupil, to).run(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Parts a guest from their games and tournaments with people, so that no pupil is handed what outsiders can see.
    pub async fn part_from_others(&self, guest: UserId) -> Result<()> {
        let mut transaction = self.begin().await?;
        for sql in [
            "DELETE FROM player_games WHERE user_id = $1 AND opponent_id IS NOT NULL",
            "DELETE FROM challenges WHERE from_id = $1 OR to_id = $1",
            "DELETE FROM tournament_people WHERE user_id = $1",
        ] {
            query!(sql, guest).run(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
