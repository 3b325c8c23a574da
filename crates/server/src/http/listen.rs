//! Accepting connections. `axum::serve` would wait for ever for a request's head, so we drive hyper ourselves.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use super::front::{Arrival, Front};
use crate::limits;

const LONGEST_HEAD: usize = 64 * 1024;
const TIME_TO_FINISH: Duration = Duration::from_secs(3);

/// Closes the connection that a request came by, even while it waits for a reader that has stopped.
#[derive(Clone, Default)]
pub struct Hangup(Arc<Notify>);

impl Hangup {
    pub fn now(&self) {
        self.0.notify_one();
    }
}

pub struct Listening {
    router: Router,
    front: Arc<Front>,
    stopping: watch::Sender<()>,
}

impl Listening {
    pub fn new(router: Router, front: Front) -> Self {
        Self { router, front: Arc::new(front), stopping: watch::Sender::new(()) }
    }

    pub async fn accept(&self, listener: TcpListener) {
        // Each connection holds a clone of its address's token, so the token's count is theirs.
        let mut tokens = HashMap::<IpAddr, Arc<()>>::new();
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    if tokens.len() == tokens.capacity() {
                        tokens.retain(|_, token| Arc::strong_count(token) > 1);
                    }
                    let address = peer.ip().to_canonical();
                    let token = tokens.entry(address).or_default();
                    if Arc::strong_count(token) <= limits::CONNECTIONS_AN_ADDRESS
                        || address.is_loopback()
                        || self.front.trusts(address)
                    {
                        let (router, stopping) = (self.router.clone(), self.stopping.subscribe());
                        let (front, token) = (Arc::clone(&self.front), Arc::clone(token));
                        tokio::spawn(converse(stream, peer, router, front, stopping, token));
                    }
                }
                Err(error) => {
                    // Most likely there are no files left, and some will be closed soon.
                    tracing::warn!("cannot accept a connection: {error}");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    /// Lets requests that are under way finish, within reason.
    pub async fn finish(self) {
        self.stopping.send_replace(());
        let _ = timeout(TIME_TO_FINISH, self.stopping.closed()).await;
    }
}

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    front: Arc<Front>,
    mut stopping: watch::Receiver<()>,
    _token: Arc<()>,
) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let hangup = Hangup::default();
    let for_requests = hangup.clone();
    let service = service_fn(move |mut request: hyper::Request<_>| {
        let arrival = Arrival::new(&front, peer, &request);
        request.extensions_mut().insert(arrival);
        request.extensions_mut().insert(for_requests.clone());
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(limits::TRANSFER_TIME)
        .max_buf_size(LONGEST_HEAD);
    let mut connection =
        pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    loop {
        tokio::select! {
            _ = &mut connection => return,
            () = hangup.0.notified() => return,
            Ok(()) = stopping.changed() => connection.as_mut().graceful_shutdown(),
        }
    }
}
