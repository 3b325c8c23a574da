//! Deleting, suspending and demoting, none of which may leave the site without an administrator.

use sqlx::{Any, AnyConnection, Executor, Transaction};

use crate::database::lock_users;
use crate::{Error, Result, Store, UserId};

impl Store {
    /// Fails if the user is the only administrator who can sign in.
    pub async fn ensure_not_last_admin(&self, id: UserId) -> Result<()> {
        ensure_others(&working_admins(&self.readers).await?, id)
    }

    pub async fn set_suspended(&self, id: UserId, suspended: bool) -> Result<()> {
        let mut transaction = self.begin_removal(suspended.then_some(id)).await?;
        query!("UPDATE users SET suspended = $2 WHERE id = $1", id, suspended)
            .run(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    pub async fn set_admin(&self, id: UserId, admin: bool) -> Result<()> {
        let mut transaction = self.begin_removal((!admin).then_some(id)).await?;
        query!("UPDATE users SET admin = $2 WHERE id = $1", id, admin)
            .run(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    pub async fn has_admin(&self) -> Result<bool> {
        let sql = "SELECT id FROM users WHERE admin = 1 LIMIT 1";
        Ok(query!(sql).first::<UserId>(&self.readers).await?.is_some())
    }

    /// Everything that refers to the user goes too. Their games stay, without a name, for their opponents.
    pub async fn delete_user(&self, id: UserId) -> Result<()> {
        let mut transaction = self.begin_removal(Some(id)).await?;
        delete_lone_games_of_pupil(&mut transaction, id).await?;
        // By this, a pupil's games stay private to the class.
        let sql = "INSERT INTO former_pupils SELECT id, class_id FROM users WHERE id = $1 AND class_id IS NOT NULL
            ON CONFLICT DO NOTHING";
        query!(sql, id).run(&mut *transaction).await?;
        delete(&mut transaction, id).await?;
        Ok(transaction.commit().await?)
    }

    /// Empties SQLite's log, whose older pages still hold what has been deleted.
    ///
    /// Every game waits meanwhile, so it soon gives way to a long reader such as a backup. The log is then overwritten
    /// by later writes, and removed when the server stops.
    pub async fn erase_deleted(&self) -> Result<()> {
        if !self.is_shared() {
            let sql = "PRAGMA busy_timeout = 250; PRAGMA wal_checkpoint(TRUNCATE)";
            let mut connection = self.writer.acquire().await?;
            let emptied = connection.execute(sql).await;
            connection.execute("PRAGMA busy_timeout = 5000").await?;
            emptied?;
        }
        Ok(())
    }

    async fn begin_removal(&self, user: Option<UserId>) -> Result<Transaction<'static, Any>> {
        let mut transaction = self.begin().await?;
        let admins = working_admins(&mut *transaction).await?;
        if let Some(user) = user.filter(|user| admins.contains(user)) {
            // Two administrators may be removing each other just now.
            lock_users(&mut transaction, &admins).await?;
            ensure_others(&working_admins(&mut *transaction).await?, user)?;
        }
        Ok(transaction)
    }
}

pub(super) async fn delete(transaction: &mut AnyConnection, id: UserId) -> Result<()> {
    query!("DELETE FROM users WHERE id = $1", id).run(transaction).await
}

/// Those that no opponent keeps.
async fn delete_lone_games_of_pupil(transaction: &mut AnyConnection, id: UserId) -> Result<()> {
    let sql = "SELECT game_id FROM player_games JOIN users AS pupil ON pupil.id = user_id
        LEFT JOIN users AS opponent ON opponent.id = opponent_id
        WHERE user_id = $1 AND pupil.class_id IS NOT NULL AND opponent.id IS NULL";
    for game in query!(sql, id).all::<String>(&mut *transaction).await? {
        for sql in [
            "DELETE FROM pending_results WHERE game_id = $1",
            "DELETE FROM event_log WHERE game_id = $1",
            "DELETE FROM events WHERE game_id = $1",
            "DELETE FROM games WHERE id = $1",
        ] {
            query!(sql, game).run(&mut *transaction).await?;
        }
    }
    Ok(())
}

async fn working_admins(from: impl Executor<'_, Database = Any>) -> Result<Vec<UserId>> {
    let sql =
        "SELECT id FROM users WHERE admin = 1 AND suspended = 0 AND password_hash IS NOT NULL";
    query!(sql).all(from).await
}

fn ensure_others(admins: &[UserId], user: UserId) -> Result<()> {
    if admins == [user] { Err(Error::LastAdmin) } else { Ok(()) }
}
