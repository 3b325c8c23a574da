//! Responses that go on. Each is written by a task of its own, which can give up on a reader that has stopped.
//!
//! A stream that has said everything ends in good order. Any other is cut, so that no client takes half for whole.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderName, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde::Serialize;
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::Result;
use crate::platform::connections::Lease;
use crate::platform::http::Hangup;
use crate::platform::identity::Caller;
use crate::platform::limits;
use crate::platform::state::Platform;
use crate::protocol::Problem;

pub const NDJSON: &str = "application/x-ndjson";
/// Clients take about 15 quiet seconds for a dead connection.
const KEEP_ALIVE: Duration = Duration::from_secs(6);
/// Asks a reverse proxy to pass each line on at once.
const PROXY_BUFFERING: HeaderName = HeaderName::from_static("x-accel-buffering");

/// The right to answer with a stream, which counts as one of the caller's connections.
pub struct Streaming {
    lease: Lease,
    hangup: Hangup,
}

/// Where a stream is written. None marks the end.
#[derive(Clone)]
pub struct Outlet(mpsc::Sender<Option<String>>);

impl<S: Send + Sync> FromRequestParts<S> for Streaming
where
    Platform: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let platform = Platform::from_ref(state);
        let lease =
            Lease::take(&platform.connections, &Caller::from_request_parts(parts, state).await?)
                .await?;
        Ok(Self { lease, hangup: parts.extensions.get().cloned().unwrap_or_default() })
    }
}

impl Streaming {
    /// Lines of JSON as things happen, and an empty line when nothing does.
    pub fn live<F>(self, write: impl FnOnce(Outlet) -> F) -> Response
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        self.respond(NDJSON, KEEP_ALIVE, write)
    }

    /// A download, made as fast as it is read.
    pub fn file<F>(self, content_type: &'static str, write: impl FnOnce(Outlet) -> F) -> Response
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        self.respond(content_type, Duration::MAX, write)
    }

    fn respond<F>(
        self,
        content_type: &'static str,
        keep_alive: Duration,
        write: impl FnOnce(Outlet) -> F,
    ) -> Response
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let (sender, receiver) = mpsc::channel(1);
        let outlet = Outlet(sender);
        tokio::spawn(self.oversee(write(outlet.clone()), outlet));
        let chunks = stream::unfold(receiver, move |mut receiver| async move {
            let chunk = match timeout(keep_alive, receiver.recv()).await {
                Ok(next) => next.flatten()?,
                Err(_) => "\n".to_owned(),
            };
            Some((Ok::<_, Infallible>(chunk), receiver))
        });
        let headers = [(header::CONTENT_TYPE, content_type), (PROXY_BUFFERING, "no")];
        (headers, Body::from_stream(chunks)).into_response()
    }

    async fn oversee(self, writing: impl Future<Output = Result<()>>, outlet: Outlet) {
        let whole = async {
            writing.await?;
            outlet.put(None).await
        };
        let complete = tokio::select! {
            biased;
            () = outlet.0.closed() => return,
            () = self.lease.revoked() => false,
            written = whole => written.is_ok(),
        };
        if !complete || timeout(limits::TRANSFER_TIME, outlet.0.closed()).await.is_err() {
            self.hangup.now();
            // Letting go of the channel any sooner would end the body as if it were whole.
            outlet.0.closed().await;
        }
    }
}

impl Outlet {
    pub async fn line(&self, value: &impl Serialize) -> Result<()> {
        self.text(serde_json::to_string(value).map_err(Problem::failed)? + "\n").await
    }

    pub async fn text(&self, text: String) -> Result<()> {
        self.put(Some(text)).await
    }

    async fn put(&self, chunk: Option<String>) -> Result<()> {
        self.0.send_timeout(chunk, limits::TRANSFER_TIME).await.map_err(|_| fell_behind())
    }
}

pub fn fell_behind() -> Problem {
    problem!(Unavailable, "socket-fell-behind")
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use axum::Router;
    use axum::middleware::from_fn_with_state;
    use axum::routing::get;
    use tabiya_store::{Access, Location, Store};
    use tokio::io::AsyncWriteExt;
    use tokio::net::{TcpListener, TcpStream};
    use tokio::sync::Notify;

    use super::*;
    use crate::platform::http::{Front, Listening, identify};

    /// No real stream fills the system's buffers quickly, so this one is endless.
    #[tokio::test]
    async fn a_reader_that_stops_is_dropped_and_its_connection_closed() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Location::in_folder(folder.path()), Access::Server).await.unwrap();
        let (platform, gave_up) = (Platform::new(store).await.unwrap(), Arc::new(Notify::new()));
        let giving_up = Arc::clone(&gave_up);
        let endless = async move |streaming: Streaming| {
            streaming.live(async move |outlet| {
                while outlet.text("x".repeat(10_000)).await.is_ok() {}
                giving_up.notify_one();
                Err(fell_behind())
            })
        };
        let router = Router::new().route("/", get(endless));
        let router =
            router.layer(from_fn_with_state(platform.clone(), identify)).with_state(platform);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut reader = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        tokio::spawn(
            async move { Listening::new(router, Front::default()).accept(listener).await },
        );

        reader.write_all(b"GET / HTTP/1.1\r\nhost: test\r\n\r\n").await.unwrap();
        let dropped = async {
            gave_up.notified().await;
            // Only a closed connection refuses what is written to it. Reading would set the server free.
            while reader.write_all(b"\r\n").await.is_ok() {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        };
        timeout(Duration::from_secs(120), dropped).await.expect("the reader was kept");
    }
}
