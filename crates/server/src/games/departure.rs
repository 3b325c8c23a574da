//! Leaving nobody waiting for a user who will not be back.

use tabiya_store::UserId;

use super::{Games, resign_where};
use crate::Result;
use crate::platform::Platform;
use crate::platform::identity::Departing;

/// For a user who has just been suspended.
pub async fn shut_out(games: &Games, user: UserId) -> Result<()> {
    games.connections.revoke(user, |_| true);
    withdraw(games, user).await
}

pub async fn remove(games: &Games, user: UserId) -> Result<()> {
    withdraw(games, user).await?;
    games.store.delete_user(user).await?;
    games.connections.revoke(user, |_| true);
    Ok(())
}

/// Wipes the traces of those who were removed from the database's files.
pub async fn erase(platform: &Platform) {
    if let Err(error) = platform.store.erase_deleted().await {
        tracing::warn!("cannot empty the database's log after a deletion: {error}");
    }
}

async fn withdraw(games: &Games, user: UserId) -> Result<()> {
    games.bus.announce(Departing(user)).done().await?;
    resign_where(games, user, |_| true).await
}
