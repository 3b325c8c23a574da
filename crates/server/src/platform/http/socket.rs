//! A WebSocket that carries JSON within the server's limits, and notices a peer that has gone silent.

use std::marker::PhantomData;
use std::pin::Pin;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{FromRef, FromRequestParts, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::response::Response;
use futures_util::SinkExt;
use governor::DefaultDirectRateLimiter;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tabiya_store::UserId;
use tokio::time::{Instant, Sleep, sleep, timeout};

use crate::Result;
use crate::platform::connections::Lease;
use crate::platform::identity::Caller;
use crate::platform::limits;
use crate::platform::state::Platform;
use crate::protocol::{LANGUAGE, Problem, language};

/// A peer that has been silent for this long is pinged, and has as long again to answer.
const PATIENCE: Duration = Duration::from_secs(15);
/// The default is 128 KiB a socket; our requests are about 100 bytes.
const READ_BUFFER: usize = 512;
/// Room for a move and the legal answers to it.
const USUAL_MESSAGE: usize = 4096;

/// A request to open a socket, on which the browser sends `R` and the server `M`.
pub struct Upgrade<R, M> {
    upgrade: WebSocketUpgrade,
    user: Option<UserId>,
    lease: Result<Lease>,
    talk: PhantomData<fn(R) -> M>,
}

impl<S: Send + Sync, R, M> FromRequestParts<S> for Upgrade<R, M>
where
    Platform: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let platform = Platform::from_ref(state);
        let upgrade = WebSocketUpgrade::from_request_parts(parts, state).await;
        let upgrade = upgrade.map_err(|refusal| Problem::unreadable(refusal.body_text()))?;
        let caller = Caller::from_request_parts(parts, state).await?;
        Ok(Self {
            upgrade,
            user: caller.user_id(),
            lease: Lease::take(&platform.connections, &caller).await,
            talk: PhantomData,
        })
    }
}

impl<R: DeserializeOwned + 'static, M: Serialize + Send + Sync + 'static> Upgrade<R, M> {
    /// Runs `talk`. A browser cannot read why an upgrade failed, so every refusal is sent as a last message.
    pub fn accept<F: Future<Output = Option<()>> + Send>(
        self,
        refusal: fn(Problem) -> M,
        talk: impl FnOnce(Socket<R>, Option<UserId>) -> F + Send + 'static,
    ) -> Response {
        let size = limits::SOCKET_MESSAGE_BYTES;
        let upgrade =
            self.upgrade.read_buffer_size(READ_BUFFER).max_message_size(size).max_frame_size(size);
        let converse = async move |socket| match self.lease {
            Ok(lease) => {
                talk(Socket::new(socket, Some(lease)), self.user).await.unwrap_or_default()
            }
            Err(problem) => Box::pin(Socket::<R>::new(socket, None).close_with(&refusal(problem)))
                .await
                .unwrap_or_default(),
        };
        let own = language();
        upgrade.on_upgrade(move |socket| LANGUAGE.scope(own, async move { converse(socket).await }))
    }
}

pub enum Heard<T> {
    Request(T),
    /// Tell the peer, and go on.
    Unreadable(Problem),
    /// Tell the peer, and close.
    Excess(Problem),
    /// Call [`Socket::ping`].
    Silence,
}

/// Each method returns None once the socket is of no more use.
pub struct Socket<R> {
    requests: PhantomData<fn() -> R>,
    socket: Box<WebSocket>,
    lease: Option<Lease>,
    rate: DefaultDirectRateLimiter,
    silence: Pin<Box<Sleep>>,
    first_ping: Option<Instant>,
    awaiting_life: bool,
    round_trip: Option<Duration>,
}

impl<R: DeserializeOwned> Socket<R> {
    fn new(socket: WebSocket, lease: Option<Lease>) -> Self {
        let (rate, silence) = (limits::socket_rate(), Box::pin(sleep(PATIENCE)));
        Self {
            requests: PhantomData,
            socket: Box::new(socket),
            lease,
            rate,
            silence,
            first_ping: None,
            awaiting_life: false,
            round_trip: None,
        }
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    /// Loses nothing when it is cancelled.
    pub async fn hear(&mut self) -> Option<Heard<R>> {
        // The first ping goes out at once, to measure the lag.
        let Some(first_ping) = self.first_ping else { return Some(Heard::Silence) };
        loop {
            let message = tokio::select! {
                biased;
                () = self.lease.as_ref()?.revoked() => return None,
                message = self.socket.recv() => message?,
                () = &mut self.silence => return (!self.awaiting_life).then_some(Heard::Silence),
            };
            let Ok(message) = message else {
                let limit = limits::SOCKET_MESSAGE_BYTES;
                return Some(Heard::Excess(problem!(TooLarge, "socket-too-large", limit)));
            };
            if self.rate.check().is_err() {
                return Some(Heard::Excess(problem!(TooMany, "rate-messages")));
            }
            self.silence.as_mut().reset(Instant::now() + PATIENCE);
            self.awaiting_life = false;
            match message {
                Message::Text(text) => {
                    let unreadable = |error: serde_json::Error| {
                        Heard::Unreadable(problem!(
                            Invalid,
                            "socket-unreadable",
                            detail = error.to_string()
                        ))
                    };
                    return Some(
                        serde_json::from_str(&text).map_or_else(unreadable, Heard::Request),
                    );
                }
                Message::Binary(_) => {
                    return Some(Heard::Unreadable(problem!(Invalid, "socket-not-text")));
                }
                Message::Pong(_) if self.round_trip.is_none() => {
                    self.round_trip = Some(first_ping.elapsed())
                }
                _ => {}
            }
        }
    }

    pub async fn ping(&mut self) -> Option<()> {
        self.first_ping.get_or_insert_with(Instant::now);
        self.awaiting_life = true;
        self.silence.as_mut().reset(Instant::now() + PATIENCE);
        in_time(self.socket.send(Message::Ping(Bytes::new()))).await
    }

    /// Holds `message` back until the next [`Self::send`], so that both go in one packet.
    pub async fn queue(&mut self, message: &impl Serialize) -> Option<()> {
        let mut json = Vec::with_capacity(USUAL_MESSAGE);
        serde_json::to_writer(&mut json, message).ok()?;
        in_time(self.socket.feed(Message::Text(json.try_into().ok()?))).await
    }

    pub async fn send(&mut self, message: &impl Serialize) -> Option<()> {
        self.queue(message).await?;
        in_time(self.socket.flush()).await
    }

    pub async fn close_with(mut self, last: &impl Serialize) -> Option<()> {
        self.queue(last).await?;
        in_time(self.socket.close()).await
    }
}

async fn in_time(write: impl Future<Output = Result<(), axum::Error>>) -> Option<()> {
    timeout(limits::TRANSFER_TIME, write).await.ok()?.ok()
}
