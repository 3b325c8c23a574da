//! The socket that every page of the web app keeps open.

use std::time::Duration;

use axum::response::Response;
use tabiya_store::UserId;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval};

use super::{Lobby, challenges, seeks};
use crate::platform::http::{Heard, Socket, Upgrade};
use crate::protocol::{Problem, SiteMessage, SiteRequest};
use crate::{Result, games};

/// A busy lobby changes all the time, so watchers look at it instead of being told of each change.
const LOBBY_REFRESH: Duration = Duration::from_millis(500);

pub async fn open(lobby: Lobby, upgrade: Upgrade<SiteRequest, SiteMessage>) -> Response {
    upgrade.accept(refusal, move |socket, user| talk(socket, lobby, user))
}

fn refusal(problem: Problem) -> SiteMessage {
    SiteMessage::Refused { problem }
}

async fn hello(lobby: &Lobby, user: Option<UserId>) -> Result<SiteMessage> {
    Ok(match user {
        Some(user) => SiteMessage::Hello {
            challenges: challenges::open(lobby, user).await?,
            games: games::own_games(&lobby.games, user),
        },
        None => SiteMessage::Hello { challenges: Vec::new(), games: Vec::new() },
    })
}

async fn talk(mut socket: Socket<SiteRequest>, lobby: Lobby, user: Option<UserId>) -> Option<()> {
    // Subscribing first may repeat a piece of news, but cannot miss one.
    let mut feed = user.map(|user| lobby.feeds.subscribe(user));
    match Box::pin(hello(&lobby, user)).await {
        Ok(hello) => socket.send(&hello).await?,
        Err(problem) => return socket.close_with(&refusal(problem)).await,
    }
    let mut refresh = interval(LOBBY_REFRESH);
    refresh.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut watching, mut shown) = (false, None);
    loop {
        tokio::select! {
            news = next(&mut feed) => socket.send(&news?).await?,
            _ = refresh.tick(), if watching => {
                let lobby = seeks::lobby(&lobby, user);
                let ids: Vec<_> = lobby.seeks.iter().map(|seek| seek.id).collect();
                let gist = Some((ids, lobby.players_online, lobby.games_in_play));
                if shown != gist {
                    shown = gist;
                    socket.send(&SiteMessage::Lobby { lobby }).await?;
                }
            }
            heard = socket.hear() => match heard? {
                Heard::Request(SiteRequest::WatchLobby { on }) => {
                    (watching, shown) = (on, None);
                    refresh.reset_immediately();
                }
                Heard::Request(SiteRequest::Ping) => socket.send(&SiteMessage::Pong).await?,
                Heard::Unreadable(problem) => socket.send(&refusal(problem)).await?,
                Heard::Excess(problem) => return socket.close_with(&refusal(problem)).await,
                Heard::Silence => socket.ping().await?,
            },
        }
    }
}

async fn next(feed: &mut Option<mpsc::Receiver<SiteMessage>>) -> Option<SiteMessage> {
    match feed {
        Some(feed) => feed.recv().await,
        None => std::future::pending().await,
    }
}
