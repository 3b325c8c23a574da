//! What the coach adds to the public API's exports.

use tabiya_coach::review::Review;
use tabiya_store::{Provenance, UserId};

use super::{report, subject};
use crate::Result;
use crate::app::App;
use crate::protocol::GameId;

/// The first finished review that one of `users` has of a game that was played here.
pub async fn report_of_game(app: &App, game: GameId, users: &[UserId]) -> Result<Option<Review>> {
    for &user in users {
        // An imported file can claim a game's id for other moves.
        if let Some(id) = app.store.review_of(user, &subject::fingerprint_of(game)).await?
            && let Some(review) = app.store.review(id).await?
            && review.game.provenance == Provenance::Played(game)
            && let Some(report) = report::read(&review)?
        {
            return Ok(Some(report));
        }
    }
    Ok(None)
}
