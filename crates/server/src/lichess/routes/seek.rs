//! A seek that lasts as long as its request.

use std::time::Duration;

use axum::response::Response;
use tokio::time::timeout;

use super::terms::{Purpose, Terms};
use crate::Result;
use crate::features::lobby::seeks;
use crate::lichess::Api;
use crate::lichess::transport::{Fields, Streaming, WhenDropped, fell_behind};
use crate::platform::http::Player;
use crate::protocol::{SeekAnswer, SiteMessage};

/// Nobody is told when a newer seek replaces theirs, so the stream looks this often.
const LOOK_AGAIN: Duration = Duration::from_secs(1);

/// Look for an opponent
///
/// The seek is in the lobby while the response is open. The server ends the response when a game of yours starts,
/// which the event stream names, or when you make another seek.
#[utoipa::path(post, path = "/api/board/seek", tag = "Challenges", security(("token" = [])),
    request_body(content = Terms, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "Empty lines.", content_type = "application/x-ndjson")))]
pub async fn seek(
    api: Api,
    Player(user): Player,
    streaming: Streaming,
    Fields(terms): Fields<Terms>,
) -> Result<Response> {
    let (owner, mut feed) = (user.id, api.feeds.subscribe(user.id));
    let (setup, ratings) = (terms.setup(Purpose::Seek)?, terms.ratings()?);
    let id = match seeks::post(&api.lobby, user, setup, ratings).await? {
        SeekAnswer::Started { .. } => return Ok(streaming.live(async |_| Ok(()))),
        SeekAnswer::Waiting { seek } => seek.id,
    };
    let lobby = api.lobby.clone();
    let cancel = WhenDropped::run(async move { seeks::cancel(&lobby, owner, id).await });
    Ok(streaming.live(async move |_| {
        let _cancel = cancel;
        // A seek that was just taken is gone before its game is there, so one look is not enough.
        let mut was_gone = false;
        loop {
            match timeout(LOOK_AGAIN, feed.recv()).await {
                Ok(None) => return Err(fell_behind()),
                Ok(Some(SiteMessage::GameStarted { .. })) => return Ok(()),
                Ok(Some(_)) => {}
                Err(_) if was_gone => return Ok(()),
                Err(_) => was_gone = !api.lobby.seeks.holds(id),
            }
        }
    }))
}
