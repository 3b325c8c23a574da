//! Acting on passwords that another process has reset: another server, or the command line.

use std::collections::HashSet;
use std::time::Duration;

use tokio::time::sleep;

use super::Accounts;

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

/// Cuts the sockets of the sessions that a reset has ended, and lifts the wait after wrong passwords. It never returns.
pub async fn watch(accounts: &Accounts) {
    // Not by their times, because the clock may be put back. Acting once on an old one does no harm.
    let mut seen = HashSet::new();
    loop {
        sleep(BETWEEN_LOOKS).await;
        // After a failure, the next look finds the same resets.
        let resets = accounts.store.password_resets().await.unwrap_or_default();
        for (user, _) in resets.into_iter().filter(|&reset| seen.insert(reset)) {
            accounts.guesses.forgive(user, None);
            accounts.connections.clone().recheck(user).await;
        }
    }
}
