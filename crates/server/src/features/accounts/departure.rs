//! How a user goes: deleted, suspended, merged into an account, or forgotten.

use tabiya_store::{User, UserId, now};

use super::Accounts;
use crate::Result;
use crate::games::departure::{erase, remove, shut_out};
use crate::games::{self, PlayerChanged};
use crate::platform::identity::{Departing, HandingOver};
use crate::platform::limits;

pub(super) async fn delete(accounts: &Accounts, user: &User) -> Result<()> {
    // Before any game is resigned.
    accounts.store.ensure_not_last_admin(user.id).await?;
    let is_alone = |class| accounts.roster.teachers(class) == [user.id];
    let taught = accounts.roster.classes_of(Some(user.id));
    require!(!taught.into_iter().any(is_alone), Conflict, "class-last-teacher-leaves");
    remove(&accounts.games, user.id).await?;
    erase(accounts).await;
    if accounts.roster.is_teacher(user.id) {
        accounts.classes_changed().await?;
    }
    Ok(())
}

pub(super) async fn suspend(accounts: &Accounts, user: &User) -> Result<()> {
    accounts.store.set_suspended(user.id, true).await?;
    shut_out(&accounts.games, user.id).await
}

/// Gives the account all that the guest has, with the seats in running games, and deletes the guest.
pub(super) async fn take_along(accounts: &Accounts, guest: UserId, account: &User) -> Result<()> {
    if account.class.is_some() {
        accounts.bus.announce(Departing(guest)).done().await?;
        games::resign_where(&accounts.games, guest, |game| !game.terms.has_computer()).await?;
        accounts.store.part_from_others(guest).await?;
    }
    let account = account.id;
    accounts.bus.announce(HandingOver(guest)).done().await?;
    // Nobody can hold both seats.
    games::resign_where(&accounts.games, guest, |game| game.color_of(account).is_some()).await?;
    accounts.store.hand_over(guest, account).await?;
    accounts.bus.publish(PlayerChanged(guest)).done().await?;
    accounts.store.finish_handover(guest, account).await?;
    accounts.connections.revoke(guest, |_| true);
    Ok(())
}

/// Ends the sessions that nobody uses, and deletes the guests who have not come back.
pub async fn expire(accounts: &Accounts) -> Result<()> {
    accounts.store.count_day(now()).await?;
    accounts.store.expire_sessions(limits::SESSION_DAYS).await?;
    accounts.store.unqueue_absent_guests(limits::QUEUED_GUEST_DAYS).await?;
    for guest in accounts.store.abandoned_guests(limits::GUEST_DAYS).await? {
        if !accounts.connections.is_online(guest.id)
            && let Err(problem) = remove(&accounts.games, guest.id).await
        {
            tracing::warn!("cannot delete an abandoned guest: {problem}");
        }
    }
    Ok(())
}
