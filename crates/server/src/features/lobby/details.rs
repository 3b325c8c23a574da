//! What may be settled about a challenge besides its game: who takes which colour, and when it lapses.

use tabiya_store::{UserId, now};

use super::{Lobby, challenges};
use crate::Result;
use crate::protocol::{ChallengeStatus, Color, GameId};

/// Makes sure that `user` will play `color`. An invitation that left it to chance takes the first wish.
pub async fn choose_color(lobby: &Lobby, user: UserId, id: GameId, color: Color) -> Result<()> {
    // Accepting it says best what is wrong with one that is gone.
    let Some(challenge) = lobby.store.challenge(id).await? else { return Ok(()) };
    let for_maker = if challenge.from == user { color } else { !color };
    let is_open = challenge.status == ChallengeStatus::Open;
    if is_open && challenge.to.is_none() && challenge.setup.color.is_none() {
        Ok(lobby.store.settle_challenger_color(id, for_maker).await?)
    } else if challenges::challenger_color(id, &challenge.setup) == for_maker {
        Ok(())
    } else {
        Err(problem!(Conflict, "challenge-color-taken", side = tabiya_rules::Color::from(color)))
    }
}

pub async fn cancel_overdue(lobby: Lobby) -> Result<()> {
    for (id, maker) in lobby.store.overdue_challenges(now()).await? {
        // Somebody may have answered it meanwhile.
        drop(challenges::cancel(&lobby, maker, id).await);
    }
    Ok(())
}
