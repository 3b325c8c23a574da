//! A seek that lasts as long as its request.

use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use tabiya_store::UserId;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::terms::{Purpose, Terms};
use crate::Result;
use crate::features::lobby::seeks;
use crate::lichess::Api;
use crate::lichess::transport::{Fields, Streaming, fell_behind};
use crate::platform::http::Player;
use crate::protocol::{GameId, SeekAnswer, SiteMessage};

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
    State(api): State<Api>,
    Player(user): Player,
    streaming: Streaming,
    Fields(terms): Fields<Terms>,
) -> Result<Response> {
    let (owner, feed) = (user.id, api.feeds.subscribe(user.id));
    Ok(
        match seeks::post_within(&api.lobby, user, terms.setup(Purpose::Seek)?, terms.ratings()?)
            .await?
        {
            SeekAnswer::Started { .. } => streaming.live(async |_| Ok(())),
            SeekAnswer::Waiting { seek } => {
                streaming.live(|_| Waiting { api, owner, id: seek.id }.wait(feed))
            }
        },
    )
}

/// Withdraws its seek when it is dropped.
struct Waiting {
    api: Api,
    owner: UserId,
    id: GameId,
}

impl Waiting {
    async fn wait(self, mut feed: mpsc::Receiver<SiteMessage>) -> Result<()> {
        // A seek that was just taken is gone before its game is there, so one look is not enough.
        let mut was_gone = false;
        loop {
            match timeout(LOOK_AGAIN, feed.recv()).await {
                Ok(None) => return Err(fell_behind()),
                Ok(Some(SiteMessage::GameStarted { .. })) => return Ok(()),
                Ok(Some(_)) => {}
                Err(_) if was_gone => return Ok(()),
                Err(_) => was_gone = !self.api.lobby.seeks.holds(self.id),
            }
        }
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        let (api, owner, id) = (self.api.clone(), self.owner, self.id);
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move { seeks::cancel(&api.lobby, owner, id).await });
        }
    }
}
