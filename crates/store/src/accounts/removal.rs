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
        let query = sqlx::query("UPDATE users SET suspended = $2 WHERE id = $1").bind(id.0);
        query.bind(i64::from(suspended)).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn set_admin(&self, id: UserId, admin: bool) -> Result<()> {
        let mut transaction = self.begin_removal((!admin).then_some(id)).await?;
        let query = sqlx::query("UPDATE users SET admin = $2 WHERE id = $1").bind(id.0);
        query.bind(i64::from(admin)).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn has_admin(&self) -> Result<bool> {
        let query = sqlx::query("SELECT id FROM users WHERE admin = 1 LIMIT 1");
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }

    /// Everything that refers to the user goes too. Their games stay, without a name, for their opponents.
    pub async fn delete_user(&self, id: UserId) -> Result<()> {
        let mut transaction = self.begin_removal(Some(id)).await?;
        delete_lone_games_of_pupil(&mut transaction, id).await?;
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
    sqlx::query("DELETE FROM users WHERE id = $1").bind(id.0).execute(transaction).await?;
    Ok(())
}

/// Those that no opponent keeps. Without their pupil, they would no longer be private.
async fn delete_lone_games_of_pupil(transaction: &mut AnyConnection, id: UserId) -> Result<()> {
    let sql = "SELECT game_id FROM player_games JOIN users AS pupil ON pupil.id = user_id
        LEFT JOIN users AS opponent ON opponent.id = opponent_id
        WHERE user_id = $1 AND pupil.class_id IS NOT NULL AND opponent.id IS NULL";
    let games: Vec<String> =
        sqlx::query_scalar(sql).bind(id.0).fetch_all(&mut *transaction).await?;
    for game in &games {
        for sql in [
            "DELETE FROM pending_results WHERE game_id = $1",
            "DELETE FROM event_log WHERE game_id = $1",
            "DELETE FROM events WHERE game_id = $1",
            "DELETE FROM games WHERE id = $1",
        ] {
            sqlx::query(sql).bind(game).execute(&mut *transaction).await?;
        }
    }
    Ok(())
}

async fn working_admins(from: impl Executor<'_, Database = Any>) -> Result<Vec<UserId>> {
    let sql =
        "SELECT id FROM users WHERE admin = 1 AND suspended = 0 AND password_hash IS NOT NULL";
    Ok(sqlx::query_scalar(sql).fetch_all(from).await?.into_iter().map(UserId).collect())
}

fn ensure_others(admins: &[UserId], user: UserId) -> Result<()> {
    if admins == [user] { Err(Error::LastAdmin) } else { Ok(()) }
}
