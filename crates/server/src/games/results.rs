//! How another feature hears of a game's end exactly once.

use std::time::Duration;

use tabiya_store::{GameRecord, PendingResult};
use tokio::time::timeout;

use super::Games;
use crate::Result;

/// How often to look for what another server has left undone, or what has failed.
const BETWEEN_LOOKS: Duration = Duration::from_secs(10);

/// A feature that acts on results. [`Games::new`](super::Games::new) is given them all.
pub struct Consumer {
    /// It is stored, so it may never change.
    pub name: &'static str,
    pub wants: fn(&GameRecord) -> bool,
}

impl Consumer {
    /// Offers each result to `apply` until that has taken it in a transaction of its own. It never returns.
    pub async fn run<F: Future<Output = Result<()>>>(
        &self,
        games: &Games,
        apply: impl Fn(PendingResult) -> F,
    ) {
        loop {
            let more = games.registry.new_results.notified();
            for result in games.store.pending_results(self.name).await.unwrap_or_default() {
                match apply(result).await {
                    // A conflict means that another server was quicker.
                    Err(problem) if !problem.is_conflict() => {
                        tracing::warn!(
                            "{} will try game {} again: {problem}",
                            self.name,
                            result.game
                        );
                    }
                    _ => {}
                }
            }
            let _ = timeout(BETWEEN_LOOKS, more).await;
        }
    }
}
