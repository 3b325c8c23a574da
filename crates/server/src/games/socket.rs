//! The web app's socket to one game.

use std::time::Duration;

use axum::response::Response;
use tabiya_store::UserId;

use super::{ActionRequest, GameHandle, Games, MoveRequest};
use crate::platform::http::{Heard, Path, Socket, Upgrade};
use crate::protocol::{GameId, GameMessage, GameRequest, Problem, language};

pub async fn open(
    games: Games,
    Path(id): Path<GameId>,
    upgrade: Upgrade<GameRequest, GameMessage>,
) -> Response {
    upgrade.accept(refusal, move |socket, user| talk(socket, GameHandle::open(&games, id), user))
}

fn refusal(problem: Problem) -> GameMessage {
    GameMessage::Refused { id: None, problem }
}

async fn talk(
    mut socket: Socket<GameRequest>,
    handle: GameHandle,
    user: Option<UserId>,
) -> Option<()> {
    let mut watch = match handle.watch(user).await {
        Ok(watch) => watch,
        Err(problem) => return socket.close_with(&refusal(problem)).await,
    };
    loop {
        let heard = tokio::select! {
            biased;
            message = watch.messages.recv() => {
                socket.send(&message?).await?;
                continue;
            }
            heard = socket.hear() => heard?,
        };
        let answer = match heard {
            Heard::Request(request) => obey(&handle, user, request, socket.round_trip()).await,
            Heard::Unreadable(problem) => refusal(problem),
            Heard::Excess(problem) => return socket.close_with(&refusal(problem)).await,
            Heard::Silence => {
                socket.ping().await?;
                continue;
            }
        };
        while let Ok(update) = watch.messages.try_recv() {
            socket.queue(&update).await?;
        }
        socket.send(&answer).await?;
    }
}

async fn obey(
    handle: &GameHandle,
    user: Option<UserId>,
    request: GameRequest,
    round_trip: Option<Duration>,
) -> GameMessage {
    let id = match request {
        GameRequest::Ping => return GameMessage::Pong,
        GameRequest::Move { id, .. }
        | GameRequest::Act { id, .. }
        | GameRequest::Chat { id, .. } => id,
    };
    let done = match (request, user) {
        (GameRequest::Move { ply, text, think_ms, .. }, Some(user)) => {
            let think = think_ms.map(|ms| Duration::from_millis(ms.into()));
            let letters = language().letters();
            let request =
                MoveRequest { id: Some(id), ply: Some(ply), text, letters, think, round_trip };
            handle.play(user, request).await
        }
        (GameRequest::Act { ply, action, .. }, Some(user)) => {
            handle.act(user, ActionRequest { id: Some(id), ply: Some(ply), action }).await
        }
        (GameRequest::Chat { text, .. }, Some(user)) => handle.chat(user, Some(id), text).await,
        _ => Err(problem!(Unauthorized, "sign-in-first")),
    };
    match done {
        Ok(()) => GameMessage::Ack { id },
        Err(problem) => GameMessage::Refused { id: Some(id), problem },
    }
}
