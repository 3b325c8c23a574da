//! How a user goes: deleted, suspended, merged into an account, or forgotten.

use tabiya_store::{User, UserId, now};

use crate::app::App;
use crate::features::lobby;
use crate::platform::cluster::News;
use crate::platform::{connections, limits};
use crate::{Result, games};

pub(super) async fn delete(app: &App, user: &User) -> Result<()> {
    // Before any game is resigned.
    app.store.ensure_not_last_admin(user.id).await?;
    remove(app, user).await?;
    if let Err(error) = app.store.erase_deleted().await {
        tracing::warn!("cannot empty the database's log after a deletion: {error}");
    }
    Ok(())
}

pub(super) async fn suspend(app: &App, user: &User) -> Result<()> {
    app.store.set_suspended(user.id, true).await?;
    connections::cut(app, user.id, |_| true);
    withdraw(app, user).await
}

/// Gives the account all that the guest has, with the seats in running games, and deletes the guest.
pub(super) async fn take_along(app: &App, guest: UserId, account: UserId) -> Result<()> {
    lobby::seeks::withdraw(app, guest);
    // Nobody can hold both seats.
    games::resign_where(app, guest, |game| game.color_of(account).is_some()).await?;
    app.store.hand_over(guest, account).await?;
    app.publish(|| News::Renamed(guest));
    games::refresh_players(app, guest).await;
    app.store.finish_handover(guest, account).await?;
    connections::cut(app, guest, |_| true);
    Ok(())
}

/// Ends the sessions that nobody uses, and deletes the guests who have not come back.
pub async fn expire(app: &App) -> Result<()> {
    app.store.count_day(now()).await?;
    app.store.expire_sessions(limits::SESSION_DAYS).await?;
    app.store.unqueue_absent_guests(limits::QUEUED_GUEST_DAYS).await?;
    for guest in app.store.abandoned_guests(limits::GUEST_DAYS).await? {
        if !app.connections.is_online(guest.id)
            && let Err(problem) = remove(app, &guest).await
        {
            tracing::warn!("cannot delete an abandoned guest: {problem}");
        }
    }
    Ok(())
}

async fn remove(app: &App, user: &User) -> Result<()> {
    withdraw(app, user).await?;
    app.store.delete_user(user.id).await?;
    connections::cut(app, user.id, |_| true);
    Ok(())
}

/// Leaves nobody waiting for a user who will not be back.
async fn withdraw(app: &App, user: &User) -> Result<()> {
    lobby::seeks::withdraw(app, user.id);
    lobby::challenges::close_all(app, user).await?;
    games::resign_where(app, user.id, |_| true).await
}
