//! Keeping an old offer from starting a second clock for somebody who has since sat down to another game.

use tabiya_store::{GameRecord, Speed, UserId};

use super::Games;
use crate::Result;

/// Refuses a game at `speed` that `maker` offered at `offered_at`, while a game of theirs that began later needs them.
/// The offer stands. Bots play many games at once, and a game of days keeps nobody at the board.
pub async fn ensure_not_busy(
    games: &Games,
    maker: UserId,
    offered_at: i64,
    speed: Speed,
) -> Result<()> {
    let is_urgent = |speed| speed != Speed::Correspondence;
    let holds = |game: &GameRecord| {
        game.created_at > offered_at && is_urgent(game.terms.speed) && !game.terms.has_computer()
    };
    if is_urgent(speed)
        && games.of(maker).iter().any(|game| holds(game))
        && let Some(user) = games.store.user(maker).await?
        && !games.store.is_bot(&user.name).await?
    {
        return Err(problem!(Conflict, "start-busy", name = user.name));
    }
    Ok(())
}
